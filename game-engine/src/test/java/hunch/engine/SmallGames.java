package hunch.engine;

import hunch.engine.design.Mechanism;
import hunch.engine.extraction.Extraction;
import hunch.engine.model.Action;
import hunch.engine.model.Attribute;
import hunch.engine.model.Data;
import hunch.engine.model.Domain;
import hunch.engine.model.Flow;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.model.Nearness;
import hunch.engine.model.PlayerSelection;
import hunch.engine.model.ProblemSelection;
import hunch.engine.model.Reward;
import hunch.engine.model.Role;
import hunch.engine.model.Rules;
import hunch.engine.model.Timing;
import hunch.engine.structure.InputAgreement;
import hunch.engine.structure.Inversion;
import hunch.engine.structure.OutputAgreement;
import hunch.engine.structure.OutputOptimisation;
import java.time.Duration;
import java.util.List;

/** A small game of each structure, defined from outside the engine. */
public final class SmallGames {
    public static final Attribute<String> PICTURE = new Attribute<>("picture", MediaType.IMAGE);
    public static final Attribute<String> CAPTION = Attribute.text("caption");
    public static final Action<String> SAY = new Action<>("say", String.class);
    public static final Action<String> GUESS = new Action<>("guess", String.class);

    public static final Role VIEWER = Role.named("viewer").knows(PICTURE);
    public static final Timing TIMED =
            new Timing.Synchronous(Duration.ofSeconds(60), Duration.ofSeconds(10), Duration.ofSeconds(5));

    public static final Rules<String> LABELS = OutputAgreement.untilAgreed(VIEWER, SAY, String::equals, 5);
    public static final Rules<String> TWINS = InputAgreement.rules(VIEWER, SAY, 3, String::equals);
    public static final Rules<String> CHARADES = Inversion.rules(
            VIEWER,
            SAY,
            Role.named("guesser"),
            GUESS,
            (secret, guess) -> secret.get(CAPTION).equals(guess) ? Nearness.RIGHT : Nearness.WRONG,
            new Inversion.Limits(1, 3, 3));
    public static final Rules<String> JURY = jury(List.of(VIEWER));
    public static final Rules<String> CRITIC_AND_READER =
            jury(List.of(VIEWER, Role.named("reader").knows(CAPTION)));

    private SmallGames() {}

    public static Game<String> game(Rules<String> rules, int players, Mechanism mechanism, Timing timing) {
        return new Game<>(
                "small",
                Domain.of(MediaType.IMAGE, String.class).revealing(PICTURE, CAPTION),
                rules,
                Reward.flat(10),
                new Flow(
                        PlayerSelection.RANDOM_ROTATING,
                        ProblemSelection.NEAREST_TO_SETTLED,
                        timing,
                        players,
                        mechanism,
                        4),
                Extraction.atLeast(2));
    }

    public static Data picture(String name) {
        return Data.of(MediaType.IMAGE).with(PICTURE, "picture-of-" + name).with(CAPTION, name);
    }

    private static Rules<String> jury(List<Role> roles) {
        return OutputOptimisation.rules(roles, SAY, 2, String::equals, (_, own, others) -> others.contains(own));
    }
}
