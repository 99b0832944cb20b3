package hunch.analytics.summary;

import hunch.analytics.opinion.Judgement;
import hunch.analytics.text.Range;
import java.util.Comparator;

/** One opinion with the sentences around it, in which its ranges lie, and the id of the text that they are from. */
public record Quote(String id, String text, Judgement opinion, boolean verified) {
    private static final int MOST_CONTEXT_CHARACTERS = 200;

    static final Comparator<Quote> SUREST_FIRST = Comparator.comparing(Quote::verified)
            .thenComparingDouble(quote -> quote.opinion().confidence().orElse(0))
            .reversed();

    static Quote cut(String id, String text, Judgement opinion, boolean verified) {
        int first = opinion.ranges().mapToInt(Range::start).min().orElse(0);
        int last = opinion.ranges().mapToInt(Range::end).max().orElse(0);
        int from = first;
        while (from > 0 && !isBreak(text, from - 1, first - from)) {
            from--;
        }
        int to = last;
        while (to < text.length() && !isBreak(text, to, to - last)) {
            to++;
        }
        return new Quote(id, text.substring(from, to), opinion.shiftedBy(-from), verified);
    }

    private static boolean isBreak(String text, int at, int distance) {
        boolean afterAStop = at > 0 && ".!?".indexOf(text.charAt(at - 1)) >= 0;
        return text.charAt(at) == '\n'
                || (Character.isWhitespace(text.charAt(at)) && (afterAStop || distance > MOST_CONTEXT_CHARACTERS));
    }
}
