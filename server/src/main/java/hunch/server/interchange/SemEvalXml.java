package hunch.server.interchange;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.analytics.corpus.SemEval;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Span;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** SemEval-2014's XML, with attributes of our own for what it has no place for: a row's status and columns, and opinion words. */
public final class SemEvalXml {
    public static final String START = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<sentences>\n";
    public static final String END = "</sentences>\n";
    private static final String CATEGORIES = "aspectCategories";
    private static final Pattern SPAN = Pattern.compile("(\\d{1,9})-(\\d{1,9})");
    /** A parser would turn tabs and line breaks into something else, and XML cannot hold the other control characters at all. */
    private static final Pattern SPECIAL = Pattern.compile("[&<>\"\\x00-\\x1f\\x85\\u2028\\ufffe\\uffff]");

    private SemEvalXml() {}

    public static String write(Labelled row) {
        var fields = Json.read(row.fields(), ObjectNode.class);
        var categories = fields.path(CATEGORIES).isArray()
                ? fields.remove(CATEGORIES).valueStream().toList()
                : List.<JsonNode>of();
        return "  <sentence" + attribute("id", row.id()) + attribute("status", Json.name(row.status()))
                + (row.rehearsal() ? attribute("rehearsal", true) : "")
                + (fields.isEmpty() ? "" : attribute("fields", fields)) + ">\n"
                + "    <text>" + escaped(row.text()) + "</text>\n"
                + list("aspectTerms", "aspectTerm", terms(row))
                + list(
                        CATEGORIES,
                        "aspectCategory",
                        categories.stream()
                                .map(category -> attribute(
                                                "category",
                                                category.path("category").asText())
                                        + attribute(
                                                "polarity",
                                                category.path("polarity").asText()))
                                .toList())
                + "  </sentence>\n";
    }

    /** A row's other columns. Throws {@link IllegalArgumentException} if they are not a JSON object. */
    public static ObjectNode fields(SemEval.Sentence sentence) {
        var fields = Json.MAPPER.createObjectNode();
        try {
            fields.setAll(Json.parse(sentence.attributes().getOrDefault("fields", "{}"), ObjectNode.class));
        } catch (Rejection e) {
            throw new IllegalArgumentException("line " + sentence.line() + ": \"fields\" is not a JSON object", e);
        }
        Stream.concat(sentence.marks("aspectCategory").stream(), sentence.marks("Opinion").stream())
                .forEach(mark -> fields.withArrayProperty(CATEGORIES)
                        .addObject()
                        .put("category", mark.get("category"))
                        .put("polarity", mark.get("polarity")));
        return fields;
    }

    /** Some sets of 2015 and 2016 mark only categories, which say nothing of the features. */
    public static Marks marks(SemEval.Sentence sentence) {
        boolean judged = Labelled.Status.named(sentence.attributes().getOrDefault("status", ""))
                        .map(Labelled.Status::isSettled)
                        .orElse(true)
                && !sentence.attributes().containsKey("OutOfScope")
                && sentence.marks("Opinion").stream().allMatch(mark -> mark.containsKey("target"));
        return judged
                ? () -> Optional.of(
                        Stream.concat(sentence.marks("aspectTerm").stream(), sentence.marks("Opinion").stream())
                                .flatMap(SemEvalXml::opinions)
                                .distinct()
                                .toList())
                : Marks.UNJUDGED;
    }

    private static Stream<Opinion> opinions(Map<String, String> term) {
        var span = SPAN.matcher(term.get("from") + "-" + term.get("to"))
                .results()
                .findFirst()
                .map(SemEvalXml::span)
                .orElseThrow(() -> new IllegalArgumentException("a term lacks its \"from\" or \"to\""));
        var words = SPAN.matcher(term.getOrDefault("words", ""))
                .results()
                .map(SemEvalXml::span)
                .toList();
        String polarity = term.getOrDefault("polarity", "");
        boolean implied = span.end() == 0 || "NULL".equals(term.get("target"));
        return (polarity.equals("conflict")
                        ? Stream.of(Opinion.Polarity.POSITIVE, Opinion.Polarity.NEGATIVE)
                        : Stream.of(SpanGraph.polarity(polarity)))
                .map(each -> new Opinion(implied ? Optional.empty() : Optional.of(span), words, each));
    }

    /** An implied feature is the term NULL, as from 2015. Praise and complaint with no words of their own are one "conflict". */
    private static List<String> terms(Labelled row) {
        return row.opinions().stream()
                .map(opinion -> {
                    boolean conflict = opinion.words().isEmpty()
                            && opinion.polarity() != Opinion.Polarity.NEUTRAL
                            && Stream.of(Opinion.Polarity.POSITIVE, Opinion.Polarity.NEGATIVE)
                                    .allMatch(each ->
                                            row.opinions().contains(new Opinion(opinion.feature(), List.of(), each)));
                    var span = opinion.feature().orElse(new Span(0, 0));
                    return attribute(
                                    "term",
                                    opinion.feature()
                                            .map(feature -> feature.in(row.text()))
                                            .orElse("NULL"))
                            + attribute("polarity", conflict ? "conflict" : Json.name(opinion.polarity()))
                            + attribute("from", span.start())
                            + attribute("to", span.end())
                            + (opinion.words().isEmpty()
                                    ? ""
                                    : attribute(
                                            "words",
                                            opinion.words().stream()
                                                    .map(words -> words.start() + "-" + words.end())
                                                    .collect(Collectors.joining(" "))));
                })
                .distinct()
                .toList();
    }

    private static Span span(MatchResult numbers) {
        return new Span(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
    }

    private static String list(String name, String item, List<String> attributes) {
        return attributes.isEmpty()
                ? ""
                : attributes.stream()
                        .map(each -> "      <" + item + each + "/>\n")
                        .collect(Collectors.joining("", "    <" + name + ">\n", "    </" + name + ">\n"));
    }

    private static String attribute(String name, Object value) {
        return " " + name + "=\"" + escaped(value.toString()) + "\"";
    }

    private static String escaped(String text) {
        return SPECIAL.matcher(text).replaceAll(found -> {
            char special = found.group().charAt(0);
            return (special < ' ' && "\t\n\r".indexOf(special) < 0) || special >= '\ufffe'
                    ? "\ufffd"
                    : "&#" + (int) special + ";";
        });
    }
}
