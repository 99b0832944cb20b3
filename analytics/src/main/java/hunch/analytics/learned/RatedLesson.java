package hunch.analytics.learned;

import hunch.analytics.neural.Tape;
import hunch.analytics.text.Span;
import hunch.analytics.text.Words;
import java.util.List;
import java.util.Optional;

/**
 * A text with only a rating, which teaches what praise and complaint sound like. There are many, and each is seen
 * once, so it is encoded only then. It is read with no {@link Tone}, which has learned these very texts by heart.
 */
record RatedLesson(Tone.Rated rated, int size) implements Lesson {
    /** In a longer review, the rating says too little of any one word. */
    static final int MOST_WORDS = 110;

    private static final double WEIGHT = 1.5;

    static Optional<Lesson> of(Tone.Rated rated) {
        int size = Words.of(rated.text()).forms().size();
        return size > 0 && size <= MOST_WORDS ? Optional.of(new RatedLesson(rated, size)) : Optional.empty();
    }

    @Override
    public void judge(Tape tape, Network network) {
        Window.over(Words.of(rated.text()), Style.PHRASAL, Tone.NONE)
                .forEach(window -> network.new Reading(tape, window, Style.OTHER)
                        .scoreFeatures(List.of(new Span(0, window.size())))
                        .expectOneOf(0, Network.POLARITIES, Network.POLARITIES + 2, rated.positive() ? 0 : 1, WEIGHT));
    }
}
