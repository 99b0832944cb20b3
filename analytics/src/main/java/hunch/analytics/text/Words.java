package hunch.analytics.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * A text cut into words and sentences, in the same way whether or not it was tokenised before: "didn't", "did n't"
 * and "didn 't" are all two words, and every mark is one.
 *
 * @param forms each word in lower case, without accents, and with "n't" written out
 * @param sentences of at most {@link #MOST_SENTENCE_WORDS} words
 */
public record Words(List<Range> ranges, List<String> forms, List<Span> sentences) {
    static final int MOST_SENTENCE_WORDS = 100;

    private static final String NOT = "n ?['’]t(?!\\p{L})";
    private static final Pattern WORD = Pattern.compile(
            NOT + "|['’](?:s|ve|re|ll|d|m)(?!\\p{L})|(?:(?!" + NOT
                    + ")[\\p{L}\\p{N}]\\p{M}*+|(?<=\\d)[.,](?=\\d))++|``|''|(?![\\s\\p{Z}\\p{C}])\\X",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern ACCENTS = Pattern.compile("[\\p{M}\\s]");
    private static final Map<String, String> PLAIN =
            Map.of("n't", "not", "ca", "can", "wo", "will", "``", "\"", "''", "\"", "“", "\"", "”", "\"");
    private static final Set<String> STOPS = Set.of(".", "!", "?");
    private static final Set<String> ABBREVIATIONS = Set.of("vs", "mr", "mrs", "dr", "st", "approx", "e", "g", "i");

    public static Words of(String text) {
        var ranges = WORD.matcher(text)
                .results()
                .map(word -> new Range(word.start(), word.end()))
                .toList();
        var forms = ranges.stream().map(range -> form(range.in(text))).toList();
        List<Span> sentences = new ArrayList<>();
        int from = 0;
        for (int next = 1; next <= forms.size(); next++) {
            if (next == forms.size()
                    || next - from == MOST_SENTENCE_WORDS
                    || startsASentence(forms, next)
                    || startsALine(text, ranges, next)) {
                sentences.add(new Span(from, next));
                from = next;
            }
        }
        return new Words(ranges, forms, sentences);
    }

    /** The same for texts that differ only in spacing, letter case and punctuation. */
    public static List<String> keysOfSentences(String text) {
        var words = of(text);
        return words.sentences.stream()
                .map(sentence ->
                        words.formsOf(sentence).stream().filter(Words::isWord).collect(Collectors.joining()))
                .toList();
    }

    /** The same for texts that differ only in spacing, letter case and punctuation. */
    public static long fingerprint(String text) {
        var checksum = new CRC32();
        keysOfSentences(text).forEach(key -> checksum.update(key.getBytes(UTF_8)));
        return checksum.getValue();
    }

    /** Whether a negation stands shortly before a span, in its clause. */
    public boolean isNegated(Span span) {
        return Token.isNegated(forms.subList(0, span.from()));
    }

    public static boolean isWord(String form) {
        return !form.isEmpty() && Character.isLetterOrDigit(form.codePointAt(0));
    }

    /** The index of the sentence that holds a word. */
    public int sentenceOf(int word) {
        return -1 - Collections.binarySearch(sentences, new Span(0, 0), (sentence, _) -> sentence.to() > word ? 1 : -1);
    }

    public List<String> formsOf(Span span) {
        return forms.subList(span.from(), span.to());
    }

    public Range rangeOf(Span span) {
        return new Range(
                ranges.get(span.from()).start(), ranges.get(span.to() - 1).end());
    }

    /** The words that a range touches, if any. */
    public Optional<Span> spanOf(Range range) {
        int from = firstWhere(word -> word.end() > range.start());
        int to = firstWhere(word -> word.start() >= range.end());
        return from < to ? Optional.of(new Span(from, to)) : Optional.empty();
    }

    private int firstWhere(Predicate<Range> reached) {
        return -1 - Collections.binarySearch(ranges, new Range(0, 0), (word, _) -> reached.test(word) ? 1 : -1);
    }

    private static String form(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        boolean simple = lower.chars().allMatch(letter -> letter > ' ' && letter < 128);
        String bare = simple
                ? lower
                : ACCENTS.matcher(Normalizer.normalize(lower, Normalizer.Form.NFD))
                        .replaceAll("")
                        .replace('’', '\'');
        return PLAIN.getOrDefault(bare, bare);
    }

    /** Dots in a row are a pause, not an end. */
    private static boolean startsASentence(List<String> forms, int word) {
        if (word < 2 || !STOPS.contains(forms.get(word - 1)) || !isWord(forms.get(word))) {
            return false;
        }
        String before = forms.get(word - 2);
        return !forms.get(word - 1).equals(".") || !(before.equals(".") || ABBREVIATIONS.contains(before));
    }

    private static boolean startsALine(String text, List<Range> ranges, int word) {
        int start = ranges.get(word).start();
        return text.substring(ranges.get(word - 1).end(), start).contains("\n")
                && !Character.isLowerCase(text.codePointAt(start));
    }
}
