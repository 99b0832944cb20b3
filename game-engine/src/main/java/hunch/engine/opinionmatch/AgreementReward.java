package hunch.engine.opinionmatch;

import hunch.engine.extraction.Tally;
import hunch.engine.model.Domain;
import hunch.engine.model.Reward;
import hunch.engine.model.Segment;
import hunch.engine.model.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pays for each agreement, and more for those that tell the study something new. */
record AgreementReward(Domain.Correctness<Opinion> miner) implements Reward<Opinion> {
    private static final int AGREEMENT = 100;
    private static final int NO_OPINION = 60;
    private static final int SAME_WORDS = 30;
    private static final int RAREST = 100;
    private static final int BEAT_THE_MINER = 50;
    private static final int CLEAN_SWEEP = 40;

    @Override
    public List<Award> awards(Segment segment, Verdict<Opinion> verdict, int seat) {
        var passage = segment.problems().getFirst();
        Map<String, Integer> points = new LinkedHashMap<>();
        for (var checked : verdict.answersOf(seat)) {
            if (!checked.confirmed()) {
                continue;
            }
            var opinion = checked.answer();
            boolean sameWords = checked.confirmedBy().stream()
                    .flatMap(other -> verdict.answersOf(other).stream())
                    .anyMatch(theirs ->
                            theirs.answer().matches(opinion) && theirs.answer().sharesWordsWith(opinion));
            points.merge("agreement", opinion.equals(Opinion.NONE) ? NO_OPINION : AGREEMENT, Integer::sum);
            points.merge("same-words", sameWords ? SAME_WORDS : 0, Integer::sum);
            // Two idle players would collect these on every passage by never marking anything.
            if (!opinion.equals(Opinion.NONE)) {
                points.merge("rare", rarity(passage.get(OpinionMatch.EARLIER), opinion), Integer::sum);
                points.merge("beat-the-miner", miner.of(passage, opinion) < 0.5 ? BEAT_THE_MINER : 0, Integer::sum);
            }
        }
        var all = verdict.statements().stream()
                .flatMap(statement -> statement.answers().stream())
                .toList();
        if (verdict.answersOf(seat).size() > 1 && all.stream().allMatch(Verdict.Checked::confirmed)) {
            points.put("clean-sweep", CLEAN_SWEEP);
        }
        return points.entrySet().stream()
                .map(entry -> new Award(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** In proportion to the earlier voters who missed it. */
    private static int rarity(Tally<Opinion> earlier, Opinion opinion) {
        int givers = earlier.counts().stream()
                .filter(count -> count.answer().matches(opinion))
                .mapToInt(Tally.Count::givers)
                .max()
                .orElse(0);
        return earlier.voters() == 0 ? 0 : RAREST / 10 * (earlier.voters() - givers) / earlier.voters() * 10;
    }
}
