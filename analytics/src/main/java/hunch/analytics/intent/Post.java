package hunch.analytics.intent;

import hunch.analytics.English;
import hunch.analytics.learned.TextVector;
import hunch.analytics.text.Range;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.WordNet;
import hunch.analytics.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A post as the methods read it, before anything is fitted. Each part is worked out when it is first wanted. */
public final class Post {
    private final English english;
    private final String text;
    private final List<String> forms;
    private @Nullable List<Placed> sentences;
    private @Nullable List<Wish> wishes;
    private float @Nullable [] vector;

    private record Placed(int start, Sentence sentence) {}

    public Post(English english, String text) {
        this.english = english;
        this.text = text;
        forms = Words.of(text).forms();
    }

    /** What its writer wants, if they want anything: its first live wish, or else what it is about. */
    public Wish wish() {
        return wishes().stream()
                .filter(wish -> wish.standing() == Wish.Standing.LIVE)
                .min(Comparator.comparing(wish -> wish.thing().isEmpty()))
                .map(wish -> new Wish(wish.action(), wish.thing().or(this::topic), wish.standing()))
                .orElseGet(() -> new Wish(Optional.empty(), topic(), Wish.Standing.LIVE));
    }

    /** Whether it speaks of getting something, asks nothing, and has no wish that is live. */
    boolean deniesEveryWish() {
        return !wishes().isEmpty()
                && !text.contains("?")
                && wishes().stream().noneMatch(wish -> wish.standing() == Wish.Standing.LIVE);
    }

    synchronized List<Wish> wishes() {
        if (wishes == null) {
            wishes = placed().stream()
                    .flatMap(each -> Wishes.in(each.sentence(), english.wordNet()).stream()
                            .map(wish -> wish.shiftedBy(each.start())))
                    .toList();
        }
        return wishes;
    }

    synchronized float[] vector() {
        if (vector == null) {
            vector = TextVector.of(forms);
        }
        return vector;
    }

    List<Sentence> sentences() {
        return placed().stream().map(Placed::sentence).toList();
    }

    English english() {
        return english;
    }

    String text() {
        return text;
    }

    WordNet wordNet() {
        return english.wordNet();
    }

    List<String> forms() {
        return forms;
    }

    /** Its runs of one word up to that many, each as often as it comes. */
    Stream<String> grams(int longest) {
        return IntStream.rangeClosed(1, longest)
                .boxed()
                .flatMap(length -> IntStream.rangeClosed(0, forms.size() - length)
                        .mapToObj(from -> String.join(" ", forms.subList(from, from + length))));
    }

    private Optional<Range> topic() {
        return placed().stream()
                .flatMap(each -> Wishes.topicOf(each.sentence()).map(range -> range.shiftedBy(each.start())).stream())
                .findFirst();
    }

    private synchronized List<Placed> placed() {
        if (sentences == null) {
            sentences = english.splitter().split(text).stream()
                    .map(range -> new Placed(range.start(), english.tagger().tag(range.in(text))))
                    .toList();
        }
        return sentences;
    }
}
