package hunch.server.quality;

import hunch.engine.extraction.Extraction;
import hunch.engine.extraction.Tally;
import hunch.engine.extraction.Vote;
import hunch.engine.opinionmatch.Opinion;
import hunch.server.platform.Json;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Votes on a passage as labels on fixed things, which is what agreement figures and aggregation tools take. A unit is a
 * feature that any voter marked, the unnamed one included. A voter's label is their polarity for it, "conflict" if they
 * gave several, or "none". A passage in which nobody marked anything is one unit.
 */
public final class Units {
    /** There is a label for each vote, in order. */
    public record Unit(String name, List<String> labels) {}

    private static final Extraction<Opinion> BY_FEATURE =
            Extraction.<Opinion>atLeast(1).merging(Opinion::sharesFeatureWith, Extraction::mostFrequent);

    private Units() {}

    /** None of the votes may be a skip. */
    public static List<Unit> of(List<Vote<Opinion>> votes) {
        var features =
                BY_FEATURE.tally(votes.stream().map(Units::features).toList()).counts();
        if (features.isEmpty()) {
            return List.of(new Unit("whole", Collections.nCopies(votes.size(), "none")));
        }
        return features.stream()
                .map(Tally.Count::answer)
                .map(feature -> new Unit(
                        feature.feature()
                                .map(span -> span.start() + "-" + span.end())
                                .orElse("unnamed"),
                        votes.stream().map(vote -> label(vote, feature)).toList()))
                .toList();
    }

    private static Vote<Opinion> features(Vote<Opinion> vote) {
        return new Vote<>(
                vote.person(),
                opinions(vote)
                        .map(opinion -> new Vote.Claim<>(
                                new Opinion(opinion.feature(), List.of(), Opinion.Polarity.NEUTRAL), List.of()))
                        .toList());
    }

    private static String label(Vote<Opinion> vote, Opinion feature) {
        return opinions(vote)
                .filter(feature::sharesFeatureWith)
                .map(Opinion::polarity)
                .distinct()
                .map(Json::name)
                .reduce((_, _) -> "conflict")
                .orElse("none");
    }

    private static Stream<Opinion> opinions(Vote<Opinion> vote) {
        return vote.claims().stream().map(Vote.Claim::answer).filter(opinion -> !opinion.equals(Opinion.NONE));
    }
}
