package hunch.server.annotation;

import hunch.analytics.corpus.LineFormat;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.text.Range;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the marks that a file has on its texts. */
public final class Annotations {
    /** In an export, these have no opinions only because nobody has agreed on any. */
    private static final Set<String> UNJUDGED = Set.of("unsettled", "unplayable");

    private record Given(List<Span> features) {}

    private Annotations() {}

    /** The opinions of the record with that number. */
    public static List<Opinion> opinions(TextFile file, Row row, int number) {
        var opinions = parse(file, row, number, Reading.class).opinions();
        check(
                file,
                row,
                number,
                opinions.stream()
                        .flatMap(opinion -> Stream.concat(opinion.feature().stream(), opinion.words().stream())));
        return opinions;
    }

    /** The features that a record asks to have judged, if it lists any spans as such. */
    public static Optional<List<Range>> features(TextFile file, Row row, int number) {
        if (!row.fields().path("features").isArray()
                || row.fields().path("features").path(0).isTextual()) {
            return Optional.empty();
        }
        var features = parse(file, row, number, Given.class).features();
        check(file, row, number, features.stream());
        return Optional.of(
                features.stream().map(span -> Offsets.range(span, row.text())).toList());
    }

    /** The annotated records of a file, or its lines in one of the published formats. */
    public static List<AnnotatedText> read(TextFile file) {
        var texts = publishedFormat(file).map(format -> published(file, format)).orElseGet(() -> records(file));
        if (texts.stream().allMatch(text -> text.opinions().isEmpty())) {
            throw Rejection.badInput(file.name() + " has no settled text with an opinion marked");
        }
        return texts;
    }

    public static Optional<LineFormat> publishedFormat(TextFile file) {
        return file.lines(lines -> lines.filter(line -> !line.isBlank()).findFirst())
                .filter(line -> !line.stripLeading().matches("(?s)(\\{|\\[\\s*(\\{|$)).*"))
                .flatMap(LineFormat::startingWith);
    }

    private static List<AnnotatedText> published(TextFile file, LineFormat format) {
        try {
            return format.read(file.lines(Stream::toList));
        } catch (IllegalArgumentException e) {
            throw Rejection.badInput(file.name() + ", " + e.getMessage());
        }
    }

    private static List<AnnotatedText> records(TextFile file) {
        return file.read(rows -> {
            List<AnnotatedText> texts = new ArrayList<>();
            for (int number = 1; rows.hasNext(); number++) {
                var row = rows.next();
                if (!UNJUDGED.contains(row.fields().path("status").asText())) {
                    texts.add(new AnnotatedText(
                            row.text(),
                            Offsets.judgements(opinions(file, row, number).stream(), row.text())
                                    .toList()));
                }
            }
            return texts;
        });
    }

    private static <T> T parse(TextFile file, Row row, int number, Class<T> type) {
        try {
            return Json.parse(row.fields(), type);
        } catch (Rejection e) {
            throw bad(file, number, e.getMessage());
        }
    }

    private static void check(TextFile file, Row row, int number, Stream<Span> spans) {
        var whole = new Span(0, row.text().codePointCount(0, row.text().length()));
        if (!spans.allMatch(span -> span.start() < span.end() && whole.contains(span))) {
            throw bad(file, number, "a span is empty or lies outside the text");
        }
    }

    private static Rejection bad(TextFile file, int number, String cause) {
        return Rejection.badInput(file.name() + ", record " + number + ": " + cause);
    }
}
