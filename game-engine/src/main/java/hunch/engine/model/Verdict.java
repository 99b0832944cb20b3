package hunch.engine.model;

import java.util.List;

/**
 * The result of verification V() at a segment's end.
 *
 * @param solvers the seats that met the winning condition, first first
 * @param helpers the seats in another role that got them there
 * @param statements what each answering seat said
 */
public record Verdict<A>(List<Integer> solvers, List<Integer> helpers, List<Statement<A>> statements) {
    /** A seat's answers to one of the segment's problems, by its index. */
    public record Statement<A>(int seat, int problem, List<Checked<A>> answers) {}

    /** An answer and the seats whose play bore it out. */
    public record Checked<A>(A answer, List<Integer> confirmedBy) {
        public boolean confirmed() {
            return !confirmedBy.isEmpty();
        }
    }

    public boolean passed() {
        return !solvers.isEmpty();
    }

    public List<Checked<A>> answersOf(int seat) {
        return statements.stream()
                .filter(statement -> statement.seat() == seat)
                .flatMap(statement -> statement.answers().stream())
                .toList();
    }
}
