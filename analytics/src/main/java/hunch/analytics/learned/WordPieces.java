package hunch.analytics.learned;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Cuts a word into the pieces that the encoder knows, longest first (Devlin et al. 2019). */
final class WordPieces {
    static final int START = 101;
    static final int END = 102;

    private static final int UNKNOWN = 100;
    private static final int MOST_PIECES = 4;
    private static final int MOST_PIECE_CHARACTERS = 20;
    /** An entry of the vocabulary, which in that file has a line of its own. */
    private static final Pattern ENTRY = Pattern.compile("^ {6}\"(.+)\": (\\d+),?$", Pattern.MULTILINE);

    private final Map<String, Integer> ids = new HashMap<>();

    WordPieces(String tokenizerFile) {
        ENTRY.matcher(tokenizerFile.substring(tokenizerFile.indexOf("\"vocab\"")))
                .results()
                .forEach(entry -> ids.put(entry.group(1).translateEscapes(), Integer.valueOf(entry.group(2))));
    }

    /** At least one piece, and only the first few of a long word. */
    List<Integer> of(String form) {
        List<Integer> pieces = new ArrayList<>();
        for (int from = 0; from < form.length() && pieces.size() < MOST_PIECES; ) {
            boolean continues = from > 0
                    && Character.isLetterOrDigit(form.charAt(from - 1))
                    && Character.isLetterOrDigit(form.charAt(from));
            int to = Math.min(form.length(), from + MOST_PIECE_CHARACTERS);
            while (to > from && !ids.containsKey((continues ? "##" : "") + form.substring(from, to))) {
                to--;
            }
            if (to == from) {
                break;
            }
            pieces.add(ids.get((continues ? "##" : "") + form.substring(from, to)));
            from = to;
        }
        return pieces.isEmpty() ? List.of(UNKNOWN) : pieces;
    }
}
