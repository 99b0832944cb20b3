package hunch.server.simulation;

import hunch.analytics.English;
import hunch.analytics.intent.IntentModel;
import hunch.analytics.intent.Post;
import hunch.engine.buyornot.BuyOrNot;
import hunch.engine.buyornot.Call;
import hunch.engine.match.View;
import hunch.server.game.StandIn;
import hunch.server.input.TextFile;
import hunch.server.intent.LabelledPosts;
import hunch.server.intent.ScoredPost;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.protocol.ServerMessage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** Simulated players of BuyOrNot. They mark no words, and in the second round half of the honest ones come round. */
public record Judges(Function<String, Optional<Boolean>> truth, double accuracy) implements Strategy {
    /** Honest players pass on a post that the file has no label for. */
    public static Judges of(TextFile file, double accuracy) {
        Map<String, Boolean> labels = new HashMap<>();
        file.read(rows -> {
            rows.forEachRemaining(row ->
                    LabelledPosts.labelOf(file, row).ifPresent(intent -> labels.putIfAbsent(row.text(), intent)));
            return labels;
        });
        if (labels.isEmpty()) {
            throw Rejection.badInput(file.name() + " has no \"label\" column of 1 and 0");
        }
        return new Judges(text -> Optional.ofNullable(labels.get(text)), accuracy);
    }

    /** With no truth, the built-in model's call serves as one. */
    public static Judges of(English english, double accuracy) {
        Map<String, Boolean> calls = new HashMap<>();
        return new Judges(
                text -> Optional.of(calls.computeIfAbsent(
                        text, _ -> IntentModel.builtIn().score(new Post(english, text)) >= ScoredPost.USUAL_THRESHOLD)),
                accuracy);
    }

    @Override
    public boolean wantsToMove(View view) {
        return view.actions().contains(BuyOrNot.VOTE.name());
    }

    @Override
    public StandIn.Play play(ServerMessage.State state, Temper temper, Random random) {
        var view = state.view();
        var blind = view.moves().stream()
                .filter(move -> move.seat() == view.you())
                .findFirst()
                .flatMap(View.SeenMove::value)
                .map(value -> Json.MAPPER.convertValue(value, Call.class).intent());
        Optional<Boolean> intent = switch (temper) {
            case SPAMMER -> Optional.of(random.nextBoolean());
            case COLLUDER -> Optional.of(false);
            case HONEST ->
                blind.isPresent()
                        ? Optional.of(blind.get() == random.nextBoolean())
                        : truth.apply(String.valueOf(view.inputs().getFirst().get(BuyOrNot.TEXT.name())))
                                .map(right -> right == (random.nextDouble() < accuracy));
        };
        return intent.map(call -> new StandIn.Play(BuyOrNot.VOTE, Call.bare(call)))
                .orElse(StandIn.Play.PASS);
    }
}
