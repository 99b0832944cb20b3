package hunch.server.bookmark;

import hunch.analytics.recommendation.Community;
import hunch.analytics.recommendation.LearnedRecommender;
import hunch.analytics.recommendation.Save;
import hunch.analytics.recommendation.SubjectiveLexicon;
import hunch.analytics.text.WordNet;
import hunch.engine.model.Game;
import hunch.server.game.WebPage;
import hunch.server.platform.Clock;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.problem.Ballot;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The recommender over all that is shared, with the tags accepted in TagTwins. No private bookmark is ever in it. It
 * blocks, and checks the database before each use, so every node has the same.
 */
public final class Commons {
    /** A larger community takes in other people's new bookmarks at most every so often. Nothing taken back ever waits. */
    private static final int SAVES_REBUILT_AT_ONCE = 20_000;

    private static final Duration BETWEEN_REBUILDS = Duration.ofMinutes(1);
    private static final double GROWTH_BETWEEN_FITS = 1.2;

    private record Version(List<?> additions, List<?> withdrawals) {}

    private record Built(Version version, Instant at, LearnedRecommender recommender, int savesAtFit) {}

    private final Game<String> tagTwins;
    private final SubjectiveLexicon lexicon;
    private final Clock clock;
    private @Nullable Built built;

    public Commons(Game<String> tagTwins, WordNet wordNet, Clock clock) {
        this.tagTwins = tagTwins;
        lexicon = new SubjectiveLexicon(wordNet);
        this.clock = clock;
    }

    synchronized LearnedRecommender current(Handle handle) {
        var studies = Studies.ids(handle).stream()
                .map(id -> Studies.withId(handle, id))
                .filter(study -> study.kind() == Study.Material.BOOKMARKS && !study.rehearsal())
                .toList();
        var version = version(handle, studies);
        if (built == null || isStale(built, version)) {
            var community = read(handle, studies);
            built = built != null
                            && community.saves() > SAVES_REBUILT_AT_ONCE
                            && community.saves() < GROWTH_BETWEEN_FITS * built.savesAtFit()
                    ? new Built(
                            version,
                            clock.instant(),
                            built.recommender().on(community, lexicon::has),
                            built.savesAtFit())
                    : new Built(
                            version,
                            clock.instant(),
                            LearnedRecommender.fit(community, lexicon::has),
                            community.saves());
        }
        return built.recommender();
    }

    private boolean isStale(Built last, Version now) {
        boolean due = last.recommender().community().saves() <= SAVES_REBUILT_AT_ONCE
                || clock.instant().isAfter(last.at().plus(BETWEEN_REBUILDS));
        return !now.withdrawals().equals(last.version().withdrawals()) || (due && !now.equals(last.version()));
    }

    private Version version(Handle handle, List<Study> studies) {
        var shelves = Shelves.version(handle);
        return new Version(
                List.of(
                        shelves.additions(),
                        studies.stream()
                                .map(study -> Problems.acceptedAnswers(handle, study.id(), tagTwins.name()))
                                .toList()),
                List.of(
                        shelves.withdrawals(),
                        studies.stream()
                                .map(study -> List.of(
                                        study.settings().listed(),
                                        Problems.totals(handle, study.id(), tagTwins.name())
                                                .problems()))
                                .toList()));
    }

    private Community read(Handle handle, List<Study> studies) {
        var community = new Community.Builder();
        for (var study : studies) {
            var referee = Referee.of(handle, study.id());
            var played = referee.ballots(handle, tagTwins)
                    .collect(Collectors.toMap(ballot -> ballot.problem().id(), Ballot::accepted));
            for (var problem : Problems.all(handle, study.id(), tagTwins.name())) {
                var page = Json.read(problem.content(), WebPage.class);
                boolean offered = study.settings().listed() && !problem.dropped();
                var accepted =
                        played.getOrDefault(problem.id(), List.of()).stream().map(Ballot.Weighed::answer);
                community.describe(
                        new Save(
                                page.address(),
                                page.title(),
                                Stream.concat(accepted, page.tags().stream().filter(_ -> offered))
                                        .toList()),
                        offered);
            }
        }
        for (long player : Shelves.sharing(handle)) {
            Bookmarks.sharedBy(handle, player).forEach(save -> community.save(Ids.text(player), save));
            Shelves.followedBy(handle, player)
                    .forEach(followed -> community.follow(Ids.text(player), Ids.text(followed)));
        }
        return community.build();
    }
}
