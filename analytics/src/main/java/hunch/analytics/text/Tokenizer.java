package hunch.analytics.text;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import opennlp.tools.tokenize.ThreadSafeTokenizerME;
import opennlp.tools.tokenize.TokenizerModel;
import opennlp.tools.tokenize.WhitespaceTokenizer;

/** Cuts a sentence into words and marks, never inside a visible character. */
final class Tokenizer {
    /**
     * The model leaves some things stuck together that a reader sees apart, as in "great😍" or "zoom...but". Inside
     * a word, single apostrophes, hyphens and the marks of numbers stay.
     */
    private static final Pattern PIECE = Pattern.compile(
            "['’]?[\\p{L}\\p{N}](?:[\\p{L}\\p{N}\\p{M}]|['’-](?=[\\p{L}\\p{N}])|[.,:/](?=\\p{N}))*+|([.!?-])\\1*+|[^\\s\\p{Z}\\p{Cc}]");

    private static final int CACHED_WORDS = 20_000;

    private final ThreadSafeTokenizerME model =
            new ThreadSafeTokenizerME(Models.<TokenizerModel>load("tokens", TokenizerModel::new));

    /** The model looks no further than the spaces around a word, and most words have been seen before. */
    private final LoadingCache<String, opennlp.tools.util.Span[]> cuts = Caffeine.newBuilder()
            .maximumSize(CACHED_WORDS)
            .executor(Runnable::run)
            .build(model::tokenizePos);

    List<Range> tokenize(String sentence) {
        var boundary = Graphemes.boundariesOf(sentence);
        var pieces = PIECE.matcher(sentence);
        List<Range> tokens = new ArrayList<>();
        int covered = 0;
        for (var token : cutByTheModel(sentence)) {
            pieces.region(token.start(), token.end());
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

    private List<Range> cutByTheModel(String sentence) {
        List<Range> tokens = new ArrayList<>();
        for (var word : WhitespaceTokenizer.INSTANCE.tokenizePos(sentence)) {
            for (var cut : cuts.get(sentence.substring(word.getStart(), word.getEnd()))) {
                tokens.add(new Range(word.getStart() + cut.getStart(), word.getStart() + cut.getEnd()));
            }
        }
        return tokens;
    }
}
