package hunch.analytics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.sentdetect.ThreadSafeSentenceDetectorME;

/** Finds sentences. Safe to share between threads. */
public final class SentenceSplitter {
    /** A longer stretch with no full stop is cut at a space, so that no later step meets an endless sentence. */
    public static final int MOST_CHARACTERS = 500;

    /** A line break ends a sentence, unless the next line goes on in lower case. */
    private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\\R(?![ \\t]{0,40}\\p{Ll})");

    private final ThreadSafeSentenceDetectorME detector =
            new ThreadSafeSentenceDetectorME(Models.<SentenceModel>load("sentence", SentenceModel::new));

    public List<Range> split(String text) {
        List<Range> sentences = new ArrayList<>();
        var breaks = PARAGRAPH_BREAK.matcher(text);
        for (int start = 0; start < text.length(); ) {
            boolean found = breaks.find();
            for (var sentence : detector.sentPosDetect(text.substring(start, found ? breaks.start() : text.length()))) {
                addInPieces(text, start + sentence.getStart(), start + sentence.getEnd(), sentences);
            }
            start = found ? breaks.end() : text.length();
        }
        return sentences;
    }

    /** The range without the white space at its ends; empty if that is all it holds. */
    public static Range trimmed(String text, int start, int end) {
        String inside = text.substring(start, end);
        int from = end - inside.stripLeading().length();
        return new Range(from, from + inside.strip().length());
    }

    private static void addInPieces(String text, int start, int end, List<Range> sentences) {
        for (int from = start; from < end; ) {
            int to = end - from <= MOST_CHARACTERS ? end : from + cut(text.substring(from, from + MOST_CHARACTERS + 1));
            var piece = trimmed(text, from, to);
            if (piece.length() > 0) {
                sentences.add(piece);
            }
            from = to;
        }
    }

    private static int cut(String tooLong) {
        var boundary = Graphemes.boundariesOf(tooLong);
        int space = tooLong.lastIndexOf(' ');
        int cut = space > MOST_CHARACTERS / 2 ? space : MOST_CHARACTERS - 1;
        while (cut > 1 && !boundary.test(cut)) {
            cut--;
        }
        return cut > 1 ? cut : tooLong.offsetByCodePoints(0, MOST_CHARACTERS / 4);
    }
}
