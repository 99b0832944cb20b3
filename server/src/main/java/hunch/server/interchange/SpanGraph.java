package hunch.server.interchange;

import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Span;
import hunch.server.platform.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Opinions as labelled spans and links, which is all that general annotation tools have. A span is labelled with its part
 * and its polarity, as in "feature-positive" and "words-positive", and a link leads from a feature to its words.
 */
record SpanGraph(List<Node> nodes, List<Link> links) {
    static final String RELATION = "judged-by";
    private static final Pattern WORDS = Pattern.compile("words?|opinion|expression");
    /** For an opinion that has neither a feature nor words. It covers the text. */
    private static final String WHOLE = "whole";

    record Node(String id, Span span, String label) {
        boolean isWords() {
            return parts(label).anyMatch(WORDS.asMatchPredicate())
                    && parts(label).noneMatch("target"::equals);
        }
    }

    record Link(String from, String to, String label) {}

    static SpanGraph of(Labelled row) {
        Map<List<Object>, Node> nodes = new LinkedHashMap<>();
        Set<Link> links = new LinkedHashSet<>();
        for (var opinion : row.opinions()) {
            BiFunction<String, Span, Node> node = (part, span) -> nodes.computeIfAbsent(
                    List.of(part, span, opinion.polarity(), opinion.feature().isPresent()),
                    _ -> new Node(String.valueOf(nodes.size() + 1), span, part + "-" + Json.name(opinion.polarity())));
            var feature = opinion.feature().map(span -> node.apply("feature", span));
            var words = opinion.words().stream()
                    .map(span -> node.apply("words", span))
                    .toList();
            feature.ifPresent(from -> words.forEach(to -> links.add(new Link(from.id(), to.id(), RELATION))));
            if (feature.isEmpty() && words.isEmpty()) {
                var _ = node.apply(
                        WHOLE,
                        new Span(0, row.text().codePointCount(0, row.text().length())));
            }
        }
        return new SpanGraph(List.copyOf(nodes.values()), List.copyOf(links));
    }

    /** Other people's labels will do, if one on a feature, on its words or on the link between them names a polarity. */
    List<Opinion> opinions() {
        List<Opinion> opinions = new ArrayList<>();
        Set<Node> linked = new HashSet<>();
        for (var feature : nodes.stream().filter(node -> !node.isWords()).toList()) {
            for (var link : links) {
                nodes.stream()
                        .filter(node -> node.isWords()
                                && Set.of(node.id(), feature.id())
                                        .equals(new HashSet<>(List.of(link.from(), link.to()))))
                        .forEach(words -> {
                            linked.addAll(List.of(feature, words));
                            opinions.add(new Opinion(
                                    Optional.of(feature.span()),
                                    List.of(words.span()),
                                    polarity(feature.label(), words.label(), link.label())));
                        });
            }
        }
        nodes.stream()
                .filter(node -> !linked.contains(node))
                .forEach(node -> opinions.add(new Opinion(
                        Optional.of(node.span())
                                .filter(_ -> !node.isWords() && !node.label().startsWith(WHOLE + "-")),
                        node.isWords() ? List.of(node.span()) : List.of(),
                        polarity(node.label()))));
        return joined(opinions);
    }

    /** Those that differ only in their words are one. */
    static List<Opinion> joined(List<Opinion> opinions) {
        return List.copyOf(opinions.stream()
                .collect(Collectors.toMap(
                        opinion -> List.of(opinion.feature(), opinion.polarity()),
                        opinion -> opinion,
                        (one, other) -> new Opinion(
                                one.feature(),
                                Stream.concat(one.words().stream(), other.words().stream())
                                        .distinct()
                                        .toList(),
                                one.polarity()),
                        LinkedHashMap::new))
                .values());
    }

    static Opinion.Polarity polarity(String... labels) {
        return Arrays.stream(labels)
                .flatMap(SpanGraph::parts)
                .flatMap(part -> Stream.of(
                                Opinion.Polarity.POSITIVE, Opinion.Polarity.NEGATIVE, Opinion.Polarity.NEUTRAL)
                        .filter(polarity ->
                                part.length() >= 3 && Json.name(polarity).startsWith(part)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the label \"" + labels[0] + "\" does not say positive, negative or neutral"));
    }

    private static Stream<String> parts(String label) {
        return Arrays.stream(label.toLowerCase(Locale.ROOT).split("[^a-z]+"));
    }
}
