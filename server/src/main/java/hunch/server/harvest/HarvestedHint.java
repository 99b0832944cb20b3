package hunch.server.harvest;

import hunch.engine.featureguess.Hint;
import hunch.engine.model.Game;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.game.FeatureCard;
import hunch.server.platform.Json;
import hunch.server.problem.Problems;
import hunch.server.problem.Votes;
import hunch.server.study.Study;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** A hint of FeatureGuess that led people to its feature. Only "a good one" and "a bad one" give it a polarity. */
public record HarvestedHint(
        String feature, String hint, Opinion.Polarity polarity, int support, Hint.Frame frame, boolean rehearsal)
        implements Export.Line {
    static Stream<HarvestedHint> of(
            Handle handle, Study study, Game<Hint> game, Problems.Stored problem, int threshold) {
        String feature = Json.read(problem.content(), FeatureCard.class).feature();
        return Votes.tally(handle, game, problem.id()).accepted(threshold).stream()
                .map(count -> new HarvestedHint(
                        feature,
                        count.answer().text(),
                        count.answer().frame().polarity(),
                        count.support(),
                        count.answer().frame(),
                        study.rehearsal()));
    }

    @Override
    public List<List<Object>> cells() {
        return List.of(List.of(feature, hint, Json.name(polarity), support, Json.name(frame), rehearsal));
    }
}
