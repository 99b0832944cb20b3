package hunch.analytics.learned;

import hunch.analytics.neural.Tensor;
import hunch.analytics.text.Span;
import hunch.analytics.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some whole sentences of a text, as the network takes them in. Spans count from its first word. */
final class Window {
    /** No more words than this are read together. */
    private static final int MOST_WORDS = 200;

    private static final int MOST_TERSE_WORDS = 30;

    private final int start;
    private final int ownFrom;
    private final byte[][] vectors;
    private final float[][] tones;
    private final int[] sentenceOf;

    private Window(int start, int ownFrom, byte[][] vectors, float[][] tones, int[] sentenceOf) {
        this.start = start;
        this.ownFrom = ownFrom;
        this.vectors = vectors;
        this.tones = tones;
        this.sentenceOf = sentenceOf;
    }

    private static Window encode(Words words, int first, int firstOwn, int end, Tone tone) {
        var sentences = words.sentences().subList(first, end);
        int start = sentences.getFirst().from();
        return new Window(
                start,
                words.sentences().get(firstOwn).from() - start,
                sentences.stream()
                        .flatMap(sentence ->
                                Arrays.stream(Encoder.ofEarlyLayers().encode(words.formsOf(sentence))))
                        .toArray(byte[][]::new),
                sentences.stream()
                        .flatMap(sentence -> Arrays.stream(tone.describe(words.formsOf(sentence))))
                        .toArray(float[][]::new),
                IntStream.range(0, sentences.size())
                        .flatMap(index ->
                                IntStream.range(0, sentences.get(index).width()).map(_ -> index))
                        .toArray());
    }

    /** Covers a text, encoding each window only when it is reached. Each repeats the sentence before its own, except in the terse style, which was learned from lone sentences and reads only a few words at a time. */
    static Stream<Window> over(Words words, Style style, Tone tone) {
        var sentences = words.sentences();
        List<Supplier<Window>> windows = new ArrayList<>();
        for (int own = 0; own < sentences.size(); ) {
            int firstOwn = own;
            int first = style == Style.TERSE ? own : Math.max(0, own - 1);
            do {
                own++;
            } while (own < sentences.size()
                    && sentences.get(own).to() - sentences.get(first).from()
                            <= (style == Style.TERSE ? MOST_TERSE_WORDS : MOST_WORDS));
            int end = own;
            windows.add(() -> encode(words, first, firstOwn, end, tone));
        }
        return windows.stream().map(Supplier::get);
    }

    /** The index in the text of its first word. */
    int start() {
        return start;
    }

    int size() {
        return vectors.length;
    }

    /** Some of its words, on their own. */
    Window part(Span span) {
        return new Window(
                start + span.from(),
                0,
                Arrays.copyOfRange(vectors, span.from(), span.to()),
                Arrays.copyOfRange(tones, span.from(), span.to()),
                Arrays.copyOfRange(sentenceOf, span.from(), span.to()));
    }

    /** Every span of up to that many words that lies within a sentence. */
    List<Span> spans(int mostWords) {
        List<Span> spans = new ArrayList<>();
        for (int from = 0; from < size(); from++) {
            for (int to = from + 1;
                    to <= Math.min(size(), from + mostWords) && sentenceOf[to - 1] == sentenceOf[from];
                    to++) {
                spans.add(new Span(from, to));
            }
        }
        return spans;
    }

    boolean holds(Span span) {
        return span.from() >= 0 && span.to() <= size();
    }

    /** Whether a span starts here, and not in the repeated sentence or another window. */
    boolean owns(Span span) {
        return span.from() >= ownFrom && span.from() < size();
    }

    int sentenceOf(int word) {
        return sentenceOf[word];
    }

    Tensor vectors() {
        float[][] values = new float[size()][Encoder.WIDTH];
        for (int word = 0; word < size(); word++) {
            for (int i = 0; i < Encoder.WIDTH; i++) {
                values[word][i] = vectors[word][i] * (1 / Encoder.UNIT);
            }
        }
        return Tensor.input(values);
    }

    Tensor tones() {
        return Tensor.input(tones);
    }
}
