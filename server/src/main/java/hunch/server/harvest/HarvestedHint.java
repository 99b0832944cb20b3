package hunch.server.harvest;

import hunch.engine.featureguess.Hint;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.game.FeatureCard;
import hunch.server.platform.Json;
import hunch.server.problem.Ballot;
import hunch.server.study.Study;
import java.util.List;

/** A hint of FeatureGuess that led people to its feature. Only "a good one" and "a bad one" give it a polarity. */
public record HarvestedHint(
        String feature,
        String hint,
        Opinion.Polarity polarity,
        int support,
        double confidence,
        Hint.Frame frame,
        boolean rehearsal)
        implements Export.Line {
    static HarvestedHint of(Study study, Ballot<Hint> ballot, Ballot.Weighed<Hint> answer) {
        var hint = answer.answer();
        return new HarvestedHint(
                Json.read(ballot.problem().content(), FeatureCard.class).feature(),
                hint.text(),
                hint.frame().polarity(),
                answer.support(),
                answer.confidence(),
                hint.frame(),
                study.rehearsal());
    }

    @Override
    public List<List<Object>> cells() {
        return List.of(List.of(feature, hint, Json.name(polarity), support, confidence, Json.name(frame), rehearsal));
    }
}
