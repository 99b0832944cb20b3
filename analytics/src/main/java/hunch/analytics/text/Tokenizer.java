package hunch.analytics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import opennlp.tools.tokenize.ThreadSafeTokenizerME;
import opennlp.tools.tokenize.TokenizerModel;

/** Cuts a sentence into words and marks, never inside a visible character. */
final class Tokenizer {
    /**
     * The model leaves some things stuck together that a reader sees apart, as in "great😍" or "zoom...but". Inside
     * a word, single apostrophes, hyphens and the marks of numbers stay.
     */
    private static final Pattern PIECE = Pattern.compile(
            "['’]?[\\p{L}\\p{N}](?:[\\p{L}\\p{N}\\p{M}]|['’-](?=[\\p{L}\\p{N}])|[.,:/](?=\\p{N}))*+|([.!?-])\\1*+|[^\\s\\p{Z}\\p{Cc}]");

    private final ThreadSafeTokenizerME model =
            new ThreadSafeTokenizerME(Models.<TokenizerModel>load("tokens", TokenizerModel::new));

    List<Range> tokenize(String sentence) {
        var boundary = Graphemes.boundariesOf(sentence);
        var pieces = PIECE.matcher(sentence);
        List<Range> tokens = new ArrayList<>();
        int covered = 0;
        for (var token : model.tokenizePos(sentence)) {
            pieces.region(token.getStart(), token.getEnd());
            while (pieces.find()) {
                if (pieces.end() <= covered) {
                    continue;
                }
                int start = Math.max(pieces.start(), covered);
                while (!boundary.test(start)) {
                    start--;
                }
                covered = pieces.end();
                while (!boundary.test(covered)) {
                    covered++;
                }
                tokens.add(new Range(start, covered));
            }
        }
        return tokens;
    }
}
