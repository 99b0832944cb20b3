package hunch.server.cli;

import hunch.analytics.opinion.Polarity;
import hunch.analytics.summary.Summary;
import hunch.analytics.text.Range;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Mined opinions as a person reads them in a terminal. */
final class MarkedText {
    private static final int MOST_FEATURES = 15;
    private static final int MOST_WORDS = 3;
    private static final int BAR_WIDTH = 24;

    private final PrintWriter out;
    private final boolean coloured;

    MarkedText(PrintWriter out, boolean coloured) {
        this.out = out;
        this.coloured = coloured;
    }

    /** A feature goes in square brackets, and a phrase in braces with its polarity's sign. */
    void print(FileMining.Mined mined) {
        NavigableMap<Range, UnaryOperator<String>> marks = new TreeMap<>(Comparator.comparingInt(Range::start));
        for (var opinion : mined.opinions()) {
            opinion.feature().ifPresent(feature -> marks.put(feature, words -> paint("1", "[" + words + "]")));
            opinion.words()
                    .forEach(phrase -> marks.putIfAbsent(
                            phrase, words -> paint(opinion.polarity(), "{" + sign(opinion.polarity()) + words + "}")));
        }
        var line = new StringBuilder(paint("2", plain(mined.id()))).append("  ");
        int done = 0;
        for (var mark : marks.entrySet()) {
            if (mark.getKey().start() >= done) {
                line.append(plain(mined.text().substring(done, mark.getKey().start())))
                        .append(mark.getValue().apply(plain(mark.getKey().in(mined.text()))));
                done = mark.getKey().end();
            }
        }
        out.println(line.append(plain(mined.text().substring(done))));
        out.flush();
    }

    void print(Summary summary) {
        var topics = summary.topics().stream()
                .filter(topic -> !topic.name().isEmpty())
                .limit(MOST_FEATURES)
                .toList();
        int width =
                topics.stream().mapToInt(topic -> topic.name().length()).max().orElse(1);
        out.println();
        for (var topic : topics) {
            double scale = Math.min(1, (double) BAR_WIDTH / topics.getFirst().mentions());
            var bar = new StringBuilder();
            int length = 0;
            for (var count : topic.bars()) {
                int cells = (int) Math.ceil(count.mentions() * scale);
                bar.append(paint(count.polarity(), sign(count.polarity()).repeat(cells)));
                length += cells;
            }
            String words = topic.phrases().stream()
                    .limit(MOST_WORDS)
                    .map(word -> paint(word.polarity(), sign(word.polarity()) + plain(word.text())))
                    .collect(Collectors.joining(", "));
            out.println(("%-" + width + "s %6d  %s%s%s")
                    .formatted(
                            plain(topic.name()),
                            topic.mentions(),
                            bar,
                            " ".repeat(Math.max(1, BAR_WIDTH + 4 - length)),
                            words));
        }
        if (summary.topics().isEmpty()) {
            out.println("No opinion was found. Hunch reads English reviews.");
        }
    }

    private static String sign(Polarity polarity) {
        return switch (polarity) {
            case POSITIVE -> "+";
            case NEGATIVE -> "-";
            case NEUTRAL -> "=";
        };
    }

    private String paint(Polarity polarity, String text) {
        return paint(
                switch (polarity) {
                    case POSITIVE -> "32";
                    case NEGATIVE -> "31";
                    case NEUTRAL -> "34";
                },
                text);
    }

    private String paint(String code, String text) {
        return coloured ? "\033[" + code + "m" + text + "\033[0m" : text;
    }

    /** A review's own control characters must not reach the terminal. */
    private static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
