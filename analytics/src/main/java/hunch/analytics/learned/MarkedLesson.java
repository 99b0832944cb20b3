package hunch.analytics.learned;

import static java.util.Objects.requireNonNull;

import hunch.analytics.neural.Tape;
import hunch.analytics.neural.Tensor;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import hunch.analytics.text.Span;
import hunch.analytics.text.Words;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One window with its right answers, and the losses that hold the network to them. */
record MarkedLesson(
        Window window, Style style, boolean hasEveryPhrase, Map<Span, Polarity> features, Map<Link, Polarity> links)
        implements Lesson {
    /** A phrase, and the feature that it judges unless that is implied. */
    record Link(Optional<Span> feature, Span phrase) {}

    static List<MarkedLesson> from(AnnotatedText annotated, Trainer.Source source, Tone tone) {
        var style = source.style();
        boolean hasEveryPhrase = source.marksEveryPhrase()
                || annotated.opinions().stream()
                        .noneMatch(opinion -> opinion.words().isEmpty());
        var words = Words.of(annotated.text());
        return Window.over(words, style, tone)
                .map(window -> {
                    Function<Range, Optional<Span>> inWindow = range -> words.spanOf(range)
                            .map(span -> span.shiftedBy(-window.start()))
                            .filter(window::holds);
                    var lesson = new MarkedLesson(
                            window, style, hasEveryPhrase, new LinkedHashMap<>(), new LinkedHashMap<>());
                    for (var opinion : annotated.opinions()) {
                        var feature = opinion.feature().flatMap(inWindow);
                        feature.ifPresent(span -> lesson.features.putIfAbsent(span, opinion.polarity()));
                        opinion.words().stream()
                                .flatMap(inWindow.andThen(Optional::stream))
                                .forEach(phrase -> lesson.links.put(new Link(feature, phrase), opinion.polarity()));
                    }
                    return lesson;
                })
                .toList();
    }

    @Override
    public int size() {
        return window.size();
    }

    @Override
    public void judge(Tape tape, Network network) {
        var reading = network.new Reading(tape, window, style);
        var rightPhrases =
                links.keySet().stream().map(Link::phrase).collect(Collectors.toCollection(LinkedHashSet::new));
        var spans = reading.candidates();
        var scores = reading.scoreSpans();
        for (int row = 0; row < spans.size(); row++) {
            scores.expect(row, Network.FEATURE, features.containsKey(spans.get(row)), 1);
            scores.expect(
                    row,
                    Network.PHRASE,
                    rightPhrases.contains(spans.get(row)),
                    hasEveryPhrase || rightPhrases.contains(spans.get(row)) ? 1 : 0);
        }
        var named = List.copyOf(features.keySet());
        if (!named.isEmpty()) {
            var verdicts = reading.scoreFeatures(named);
            IntStream.range(0, named.size())
                    .forEach(row -> expect(verdicts, row, requireNonNull(features.get(named.get(row)))));
        }
        // Pairs are learned on the phrases that the network would itself put forward, as well as on the right ones.
        var phrases = new LinkedHashSet<>(rightPhrases);
        reading.likeliest(Network.PHRASE, 0.002).keySet().stream()
                .limit(4 + window.size() / 8)
                .forEach(phrases::add);
        if (!phrases.isEmpty()) {
            judgePairs(reading, named, List.copyOf(phrases));
        }
    }

    private void judgePairs(Network.Reading reading, List<Span> named, List<Span> phrases) {
        var pairs = Network.Pair.all(named.size(), phrases.size());
        var verdicts = reading.scorePairs(named, phrases, pairs);
        for (int row = 0; row < pairs.size(); row++) {
            var feature = pairs.get(row).featureAmong(named);
            var phrase = phrases.get(pairs.get(row).phrase());
            var polarity = links.get(new Link(feature, phrase));
            // A phrase with the wrong ends is no link, but it still has a polarity to learn.
            var nearly = links.entrySet().stream()
                    .filter(link -> link.getKey().feature().equals(feature)
                            && link.getKey().phrase().overlaps(phrase))
                    .map(Map.Entry::getValue)
                    .findFirst();
            verdicts.expect(row, Network.LINK, polarity != null, hasEveryPhrase || polarity != null ? 1 : 0);
            if (nearly.isPresent()) {
                verdicts.expectOneOf(
                        row, Network.POLARITIES, Network.VERDICTS, nearly.get().ordinal(), polarity != null ? 1 : 0.2);
            }
        }
    }

    private static void expect(Tensor verdicts, int row, Polarity polarity) {
        verdicts.expectOneOf(row, Network.POLARITIES, Network.VERDICTS, polarity.ordinal(), 1);
    }
}
