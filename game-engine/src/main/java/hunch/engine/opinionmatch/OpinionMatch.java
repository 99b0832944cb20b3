package hunch.engine.opinionmatch;

import hunch.engine.design.Mechanism;
import hunch.engine.extraction.Extraction;
import hunch.engine.extraction.Tally;
import hunch.engine.model.Action;
import hunch.engine.model.Attribute;
import hunch.engine.model.Data;
import hunch.engine.model.Domain;
import hunch.engine.model.Flow;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.model.PlayerSelection;
import hunch.engine.model.ProblemSelection;
import hunch.engine.model.Role;
import hunch.engine.model.Timing;
import hunch.engine.structure.OutputAgreement;
import java.time.Duration;
import java.util.List;

/** All read one passage and mark its opinions unseen by each other. */
public final class OpinionMatch {
    public static final Attribute<String> TEXT = Attribute.text("text");
    /** The sentence before the passage, or an empty string. */
    public static final Attribute<String> BEFORE = Attribute.text("before");
    /** What can be tapped. Every span of an opinion starts and ends with one. */
    public static final Attribute<List<Span>> TOKENS = Attribute.text("tokens");
    /** How the miner reads the passage. */
    public static final Attribute<Reading> MINED = Attribute.text("mined");
    /** What earlier players answered. */
    public static final Attribute<Tally<Opinion>> EARLIER = Attribute.text("earlier");

    public static final Action<Reading> LOCK = new Action<>("lock", Reading.class);

    public static final Game<Opinion> GAME = new Game<>(
            "opinion-match",
            Domain.of(MediaType.TEXT, Opinion.class)
                    .judgedBy(OpinionMatch::minerAgrees)
                    .constrainedBy(OpinionConstraints::marksWholeTokens)
                    .constrainedBy(OpinionConstraints::addsToTheReading)
                    .revealing(TEXT, BEFORE, TOKENS, MINED, EARLIER),
            OutputAgreement.lockingIn(
                    Role.named("reader").knows(TEXT, BEFORE, TOKENS), LOCK, Reading::answers, Opinion::matches),
            new AgreementReward(OpinionMatch::minerAgrees),
            new Flow(
                    PlayerSelection.RANDOM,
                    ProblemSelection.NEAREST_TO_SETTLED,
                    new Timing.Synchronous(Duration.ofSeconds(150), Duration.ofSeconds(45), Duration.ofSeconds(15)),
                    2,
                    Mechanism.COLLABORATIVE,
                    8),
            Extraction.<Opinion>atLeast(3).merging(Opinion::matches, Opinion::consensus));

    private OpinionMatch() {}

    private static double minerAgrees(Data passage, Opinion opinion) {
        return passage.get(MINED).answers().stream().anyMatch(opinion::matches) ? 1 : 0;
    }
}
