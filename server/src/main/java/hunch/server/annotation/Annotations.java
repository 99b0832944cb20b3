package hunch.server.annotation;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.analytics.corpus.LineFormat;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.text.Range;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.interchange.Labelled;
import hunch.server.interchange.Marks;
import hunch.server.interchange.Offsets;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the marks that a file has on its texts. */
public final class Annotations {
    /** What an export adds to a row's own columns. */
    private static final List<String> EXPORTED = List.of("opinions", "status", "gold", "rehearsal", "fields");

    private record Given(List<Span> features) {}

    private Annotations() {}

    /** Empty if nobody has judged the row, as in an export where it is not settled. */
    public static Optional<List<Opinion>> opinions(TextFile file, Row row) {
        try {
            var opinions = row.marks()
                    .map(Marks::opinions)
                    .orElseGet(() -> row.fields().path("opinions").isArray()
                                    && status(row)
                                            .map(Labelled.Status::isSettled)
                                            .orElse(true)
                            ? Optional.of(parse(file, row, Reading.class).opinions())
                            : Optional.empty());
            opinions.flatMap(found -> flaw(row.text(), found)).ifPresent(flaw -> {
                throw file.badLine(row.line(), flaw);
            });
            return opinions;
        } catch (IllegalArgumentException e) {
            throw file.badLine(row.line(), String.valueOf(e.getMessage()));
        }
    }

    /** Why these cannot be the opinions of that text. */
    public static Optional<String> flaw(String text, List<Opinion> opinions) {
        return opinions.stream().anyMatch(opinion -> opinion.polarity() == Opinion.Polarity.NONE)
                ? Optional.of("a polarity is positive, negative or neutral")
                : flaw(text, opinions.stream().flatMap(Opinion::spans));
    }

    /** Whether the row comes from an annotation tool or from an export, as opposed to merely having a list of opinions. */
    public static boolean isVouchedFor(Row row) {
        return row.marks().isPresent() || status(row).isPresent();
    }

    /** Whether its opinions are the output of the miner. */
    public static boolean isMined(Row row) {
        return row.fields().path("opinions").path(0).has("implied");
    }

    /** The columns to keep with a row: for one of an export, those that it first came with. */
    public static ObjectNode ownColumns(Row row, boolean isGold) {
        var columns = row.fields().deepCopy();
        if (columns.path("opinions").isArray()
                && columns.has("rehearsal")
                && status(row).isPresent()) {
            var own = columns.path("fields") instanceof ObjectNode fields ? fields : Json.MAPPER.createObjectNode();
            return columns.remove(EXPORTED).setAll(own);
        }
        return isGold ? columns.remove(List.of("opinions")) : columns;
    }

    /** The features that a record asks to have judged, if it lists any spans as such. */
    public static Optional<List<Range>> features(TextFile file, Row row) {
        if (!row.fields().path("features").isArray()
                || row.fields().path("features").path(0).isTextual()) {
            return Optional.empty();
        }
        var features = parse(file, row, Given.class).features();
        flaw(row.text(), features.stream()).ifPresent(flaw -> {
            throw file.badLine(row.line(), flaw);
        });
        return Optional.of(
                features.stream().map(span -> Offsets.range(span, row.text())).toList());
    }

    /** The annotated records of a file, or its lines in one of the published formats. */
    public static List<AnnotatedText> read(TextFile file) {
        var texts = publishedFormat(file)
                .map(format -> file.naming(() -> format.read(file.lines(Stream::toList))))
                .orElseGet(() -> records(file));
        if (texts.stream().allMatch(text -> text.opinions().isEmpty())) {
            throw Rejection.badInput(file.name() + " has no settled text with an opinion marked");
        }
        return texts;
    }

    public static Optional<LineFormat> publishedFormat(TextFile file) {
        return Optional.of(file)
                .filter(text -> !text.isWorkbook())
                .flatMap(TextFile::firstLine)
                .filter(line -> !line.stripLeading().matches("(?s)(\\{|\\[\\s*(\\{|$)|<\\?xml).*"))
                .flatMap(LineFormat::startingWith);
    }

    private static List<AnnotatedText> records(TextFile file) {
        return file.read(rows -> {
            List<AnnotatedText> texts = new ArrayList<>();
            rows.forEachRemaining(row -> opinions(file, row)
                    .ifPresent(opinions -> texts.add(new AnnotatedText(
                            row.text(),
                            Offsets.judgements(opinions.stream(), row.text()).toList()))));
            return texts;
        });
    }

    private static Optional<Labelled.Status> status(Row row) {
        return Labelled.Status.named(row.fields().path("status").asText())
                .filter(_ -> row.fields().has("opinions"));
    }

    private static <T> T parse(TextFile file, Row row, Class<T> type) {
        try {
            return Json.parse(row.fields(), type);
        } catch (Rejection e) {
            throw file.badLine(row.line(), e.getMessage());
        }
    }

    private static Optional<String> flaw(String text, Stream<Span> spans) {
        var whole = new Span(0, text.codePointCount(0, text.length()));
        return spans.allMatch(span -> span.start() < span.end() && whole.contains(span))
                ? Optional.empty()
                : Optional.of("a span is empty or lies outside the text");
    }
}
