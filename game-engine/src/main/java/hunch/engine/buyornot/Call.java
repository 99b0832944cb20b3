package hunch.engine.buyornot;

import hunch.engine.extraction.Extraction;
import hunch.engine.opinionmatch.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Whether a post's writer wants to buy, and if so, the words for the action and the thing, where they were marked. */
public record Call(boolean intent, Optional<Span> action, Optional<Span> thing) {
    public static Call bare(boolean intent) {
        return new Call(intent, Optional.empty(), Optional.empty());
    }

    boolean agreesWith(Call other) {
        return intent == other.intent;
    }

    boolean sharesThingWith(Call other) {
        return thing.isPresent() && other.thing.filter(thing.get()::overlaps).isPresent();
    }

    /** The most-voted marks of calls that agree. Those who marked nothing have no say in them. */
    static Call consensus(List<Call> calls) {
        return new Call(calls.getFirst().intent, mostMarked(calls, Call::action), mostMarked(calls, Call::thing));
    }

    private static Optional<Span> mostMarked(List<Call> calls, Function<Call, Optional<Span>> mark) {
        return Optional.of(calls.stream().map(mark).flatMap(Optional::stream).toList())
                .filter(spans -> !spans.isEmpty())
                .map(Extraction::mostFrequent);
    }
}
