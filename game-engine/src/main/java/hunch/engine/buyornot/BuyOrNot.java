package hunch.engine.buyornot;

import hunch.engine.design.Mechanism;
import hunch.engine.extraction.Extraction;
import hunch.engine.model.Action;
import hunch.engine.model.Attribute;
import hunch.engine.model.Data;
import hunch.engine.model.Domain;
import hunch.engine.model.Flow;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.model.PlayerSelection;
import hunch.engine.model.ProblemSelection;
import hunch.engine.model.Refusal;
import hunch.engine.model.Reward.Award;
import hunch.engine.model.Role;
import hunch.engine.model.Segment;
import hunch.engine.model.Timing;
import hunch.engine.model.Verdict;
import hunch.engine.opinionmatch.Span;
import hunch.engine.structure.OutputOptimisation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All vote blind on whether a post's writer wants to buy. If they differ, they see each other's calls and may change. */
public final class BuyOrNot {
    public static final Attribute<String> TEXT = Attribute.text("text");
    public static final Attribute<List<Span>> TOKENS = Attribute.text("tokens");
    /** What the study's model says. */
    public static final Attribute<Call> MODELLED = Attribute.text("modelled");

    public static final Action<Call> VOTE = new Action<>("vote", Call.class);

    public static final Game<Call> GAME = new Game<>(
            "buy-or-not",
            Domain.of(MediaType.TEXT, Call.class)
                    .judgedBy((post, call) -> call.agreesWith(post.get(MODELLED)) ? 1 : 0)
                    .constrainedBy(BuyOrNot::marksWholeTokens)
                    .revealing(TEXT, MODELLED),
            OutputOptimisation.rules(
                    List.of(Role.named("judge").knows(TEXT, TOKENS)),
                    VOTE,
                    2,
                    Call::agreesWith,
                    BuyOrNot::isWithTheMajority),
            BuyOrNot::blindCallsEarnMost,
            new Flow(
                    PlayerSelection.RANDOM,
                    ProblemSelection.NEAREST_TO_SETTLED,
                    new Timing.Synchronous(Duration.ofSeconds(150), Duration.ofSeconds(40), Duration.ofSeconds(10)),
                    5,
                    Mechanism.HYBRID,
                    10),
            Extraction.<Call>atLeast(3)
                    .merging(Call::agreesWith, Call::consensus)
                    .byMajority());

    private BuyOrNot() {}

    private static boolean isWithTheMajority(Data post, Call own, List<Call> others) {
        long allies = others.stream().filter(own::agreesWith).count();
        return allies > 0 && 2 * (allies + 1) > others.size() + 1;
    }

    private static Optional<Refusal> marksWholeTokens(Data post, Call call, List<Call> earlier) {
        var marks = Stream.concat(call.action().stream(), call.thing().stream()).toList();
        return Refusal.invalid("Only a post with intent has marks, and they start and end with its words.")
                .when(marks.stream().anyMatch(span -> !call.intent() || !span.isOfWhole(post.get(TOKENS))));
    }

    /** Coming round earns little, or the blind vote would not be worth a thought. So does "no", which most posts are. */
    private static List<Award> blindCallsEarnMost(Segment segment, Verdict<Call> verdict, int seat) {
        var own = segment.outputs(seat, VOTE);
        var blind = own.getFirst();
        if (!blind.agreesWith(own.getLast())) {
            return List.of(new Award("came-round", 20));
        }
        var allies = verdict.solvers().stream()
                .filter(other -> other != seat)
                .map(other -> segment.outputs(other, VOTE).getFirst())
                .toList();
        return List.of(
                new Award("agreement", blind.intent() ? 100 : 60),
                new Award("same-thing", allies.stream().anyMatch(blind::sharesThingWith) ? 30 : 0),
                new Award("won-over", allies.stream().allMatch(blind::agreesWith) ? 0 : 30),
                new Award(
                        "beat-the-model",
                        blind.agreesWith(segment.problems().getFirst().get(MODELLED)) ? 0 : 50));
    }
}
