package hunch.server.game;

import hunch.engine.match.View;
import hunch.engine.model.Action;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;

/** Plays a seat for one segment in place of a live person. It is told what that seat may see. */
public interface StandIn {
    record Play(Action<?> action, Object value) {
        public static final Play PASS = new Play(Action.PASS, new Action.Nothing());
    }

    /** How long after its last move, or the start of the segment, it wants to move; empty if it waits for others. */
    OptionalLong pauseMillis(View view);

    /** Called only when it has asked for a pause. */
    Play play(View view);

    /** Makes one move, after about as long as a person takes to read that many tokens. */
    static StandIn reading(int tokens, Random random, Play play) {
        return new Script(List.of(new Script.Line(1_500 + random.nextInt(1_500) + 150L * tokens, play)));
    }

    /** Makes the given moves in turn, each after its pause, as soon as the seat is open to it. */
    final class Script implements StandIn {
        public record Line(long pauseMillis, Play play) {}

        private final Deque<Line> lines;

        public Script(List<Line> lines) {
            this.lines = new ArrayDeque<>(lines);
        }

        @Override
        public OptionalLong pauseMillis(View view) {
            var next = lines.peek();
            return next != null && view.actions().contains(next.play().action().name())
                    ? OptionalLong.of(next.pauseMillis())
                    : OptionalLong.empty();
        }

        @Override
        public Play play(View view) {
            return lines.remove().play();
        }
    }
}
