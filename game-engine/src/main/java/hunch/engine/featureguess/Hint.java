package hunch.engine.featureguess;

import hunch.engine.extraction.Extraction;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.typing.Words;
import java.util.List;

/** Something said about the secret feature, under the lead-in that gives it its polarity. */
public record Hint(Frame frame, String text) {
    public enum Frame {
        /** "A good one is…" */
        GOOD,
        /** "A bad one is…" */
        BAD,
        /** "A typical value is…" */
        VALUE,
        FREE;

        public Opinion.Polarity polarity() {
            return switch (this) {
                case GOOD -> Opinion.Polarity.POSITIVE;
                case BAD -> Opinion.Polarity.NEGATIVE;
                case VALUE, FREE -> Opinion.Polarity.NEUTRAL;
            };
        }
    }

    public Hint {
        text = text.strip();
    }

    boolean isSameAs(Hint other) {
        return frame == other.frame && Words.of(text).equals(Words.of(other.text));
    }

    static Hint consensus(List<Hint> hints) {
        return Extraction.mostFrequent(hints);
    }
}
