package hunch.analytics.corpus;

import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The published formats that give one annotated text, or one feature of it, on each line. */
public enum LineFormat {
    /** {@code text####[([1], [4, 5], 'POS')]}, as in ASTE-Data-V2 and DMASTE. {@code [-1]} is an implied feature. */
    ASTE(".*####\\[.*") {
        @Override
        Optional<AnnotatedText> parse(String line) {
            String[] parts = line.split("####(?=\\[)", -1);
            var opinions = TRIPLET.matcher(parts[1])
                    .results()
                    .map(triplet -> new Judgement(
                            listed(parts[0], triplet.group(1)),
                            listed(parts[0], triplet.group(2)).stream().toList(),
                            Polarity.values()[List.of("POS", "NEG", "NEU").indexOf(triplet.group(3))]));
            return Optional.of(new AnnotatedText(parts[0], opinions.toList()));
        }
    },
    /** The sentence, and then {@code 0,1 CATEGORY 2 3,4} for each opinion, between tabs. */
    ACOS("[^\\t]*\\t-?\\d+,-?\\d+ \\S+#.*") {
        @Override
        Optional<AnnotatedText> parse(String line) {
            String[] cells = line.split("\t", -1);
            var opinions = Arrays.stream(cells)
                    .skip(1)
                    .map(cell -> cell.split("[ ,]", -1))
                    .map(quad -> new Judgement(
                            tokens(cells[0], Integer.parseInt(quad[0]), Integer.parseInt(quad[1]) - 1),
                            tokens(cells[0], Integer.parseInt(quad[4]), Integer.parseInt(quad[5]) - 1).stream()
                                    .toList(),
                            Polarity.ofSign(Integer.parseInt(quad[3]) - 1)));
            return Optional.of(new AnnotatedText(cells[0], opinions.toList()));
        }
    },
    /** An id, the sentence, and its tokens tagged for one feature and for its words. It has no polarity. */
    TOWE("s_id\\tsentence\\t.*") {
        @Override
        Optional<AnnotatedText> parse(String line) {
            String[] cells = line.split("\t", -1);
            return cells[0].equals("s_id")
                    ? Optional.empty()
                    : Optional.of(new AnnotatedText(
                            cells[1],
                            List.of(new Judgement(
                                    tagged(cells[1], cells[2]).stream().findFirst(),
                                    tagged(cells[1], cells[3]),
                                    Polarity.NEUTRAL))));
        }
    },
    /** {@code zoom[+2],lens[-1]##text}, as Hu and Liu tagged them. It has no opinion words; unnamed features are left out. */
    HU_LIU("\\*{5,}.*|\\[t].*|[^#]*##(?!#).*") {
        @Override
        Optional<AnnotatedText> parse(String line) {
            String[] parts = line.split("##", 2);
            if (parts.length < 2) {
                return Optional.empty();
            }
            var opinions = TAG.matcher(parts[0])
                    .results()
                    .filter(tag -> !tag.group(3).matches(".*\\[[up]].*"))
                    .flatMap(tag -> Pattern.compile(
                                    "\\b" + Pattern.quote(tag.group(1).strip()) + "\\b", Pattern.CASE_INSENSITIVE)
                            .matcher(parts[1])
                            .results()
                            .limit(1)
                            .filter(found -> found.end() > found.start())
                            .map(found -> new Judgement(
                                    Optional.of(new Range(found.start(), found.end())),
                                    List.of(),
                                    Polarity.ofSign(Integer.parseInt(tag.group(2))))));
            return Optional.of(new AnnotatedText(parts[1], opinions.toList()));
        }
    };

    private static final Pattern TRIPLET = Pattern.compile("\\[([-\\d, ]+)], *\\[([-\\d, ]+)], *'(POS|NEG|NEU)'");
    private static final Pattern TAG = Pattern.compile("([^,\\[\\]]+)\\[([+-]\\d)]((?:\\[\\w+])*)");
    private static final Pattern TOKEN = Pattern.compile("[^ ]+");

    private final Pattern firstLine;

    LineFormat(String firstLine) {
        this.firstLine = Pattern.compile(firstLine, Pattern.DOTALL);
    }

    abstract Optional<AnnotatedText> parse(String line);

    public static Optional<LineFormat> startingWith(String line) {
        return Arrays.stream(values())
                .filter(format -> format.firstLine.matcher(line).matches())
                .findFirst();
    }

    public boolean hasPolarity() {
        return this != TOWE;
    }

    /**
     * Lines in a row with the same text are one text.
     *
     * @throws IllegalArgumentException naming the line that is not in this format
     */
    public List<AnnotatedText> read(List<String> lines) {
        List<AnnotatedText> texts = new ArrayList<>();
        for (int number = 1; number <= lines.size(); number++) {
            read(lines.get(number - 1), number).ifPresent(text -> append(texts, text));
        }
        return texts;
    }

    /** Empty for a line that holds no text. */
    public Optional<AnnotatedText> read(String line, long number) {
        try {
            return Optional.of(line).filter(text -> !text.isBlank()).flatMap(this::parse);
        } catch (IndexOutOfBoundsException | NumberFormatException e) {
            throw new IllegalArgumentException(
                    "line " + number + ": this is not in the " + name().replace('_', '-')
                            + " format, or marks a word that its text lacks",
                    e);
        }
    }

    private static void append(List<AnnotatedText> texts, AnnotatedText text) {
        boolean continues = !texts.isEmpty() && texts.getLast().text().equals(text.text());
        var earlier = continues ? texts.removeLast().opinions() : List.<Judgement>of();
        texts.add(new AnnotatedText(
                text.text(),
                Stream.concat(earlier.stream(), text.opinions().stream())
                        .distinct()
                        .toList()));
    }

    private static Optional<Range> listed(String text, String indices) {
        String[] each = indices.split(",", -1);
        return tokens(text, Integer.parseInt(each[0].strip()), Integer.parseInt(each[each.length - 1].strip()));
    }

    private static List<Range> tagged(String text, String tags) {
        String letters = TOKEN.matcher(tags)
                .results()
                .map(token -> token.group().substring(token.group().length() - 1))
                .collect(Collectors.joining());
        return Pattern.compile("[BI]I*")
                .matcher(letters)
                .results()
                .flatMap(run -> tokens(text, run.start(), run.end() - 1).stream())
                .toList();
    }

    private static Optional<Range> tokens(String text, int first, int last) {
        var tokens = TOKEN.matcher(text).results().toList();
        return first < 0 || last < first
                ? Optional.empty()
                : Optional.of(
                        new Range(tokens.get(first).start(), tokens.get(last).end()));
    }
}
