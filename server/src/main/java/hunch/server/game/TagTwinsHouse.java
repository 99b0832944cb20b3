package hunch.server.game;

import static hunch.server.game.HostedTagTwins.tagsIn;

import hunch.analytics.text.WordNet;
import hunch.engine.match.View;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.structure.InputAgreement;
import hunch.engine.tagtwins.TagTwins;
import hunch.engine.typing.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The house in one segment of TagTwins. It looks only at its own page, so its call is a real guess. */
final class TagTwinsHouse implements StandIn {
    private static final int TAGS_GIVEN = 3;
    private static final int TAGS_AWAITED = 3;
    private static final int LEAST_LETTERS = 5;
    private static final long BETWEEN_TAGS_MILLIS = 3_500;

    /** With fewer tags than it would like, it waits this long for another. */
    private static final long PATIENCE_MILLIS = 15_000;

    private final Game<String> game;
    private final WordNet wordNet;
    private final List<Data> pages;
    private final long seed;

    TagTwinsHouse(Game<String> game, WordNet wordNet, List<Data> pages, Random random) {
        this.game = game;
        this.wordNet = wordNet;
        this.pages = pages;
        seed = random.nextLong();
    }

    @Override
    public OptionalLong pauseMillis(View view) {
        int heard = tagsIn(view, false).size();
        if (view.actions().isEmpty()) {
            return OptionalLong.empty();
        }
        if (tagsIn(view, true).isEmpty() || nextTag(view).isPresent() || heard >= TAGS_AWAITED) {
            return OptionalLong.of(BETWEEN_TAGS_MILLIS);
        }
        return heard > 0 ? OptionalLong.of(PATIENCE_MILLIS) : OptionalLong.empty();
    }

    @Override
    public Play play(View view) {
        return nextTag(view)
                .map(tag -> new Play(TagTwins.TAG, tag))
                .orElseGet(() -> tagsIn(view, true).isEmpty() ? Play.PASS : new Play(InputAgreement.CALL, fits(view)));
    }

    /** Known tags first, and then nouns of the description. */
    private Optional<String> nextTag(View view) {
        if (tagsIn(view, true).size() >= TAGS_GIVEN) {
            return Optional.empty();
        }
        var page = own(view);
        var known = new ArrayList<>(page.get(TagTwins.KNOWN));
        Collections.shuffle(known, new Random(seed));
        var nouns = Words.of(page.get(TagTwins.DESCRIPTION)).stream()
                .filter(word -> word.length() >= LEAST_LETTERS && !wordNet.isAdjective(word) && wordNet.knows(word));
        var said = Stream.concat(tagsIn(view, true).stream(), tagsIn(view, false).stream())
                .toList();
        return Stream.concat(known.stream(), nouns)
                .filter(tag -> said.stream().noneMatch(other -> TagTwins.areSame(tag, other)))
                .filter(tag -> game.domain().check(page, tag, List.of()).isEmpty())
                .findFirst();
    }

    /** Whether at least a third of the others' tags fit its page. A word of its title is one that they could not have used. */
    private boolean fits(View view) {
        var page = own(view);
        var title = forms(page.get(TagTwins.TITLE));
        var about = forms(page.get(TagTwins.DESCRIPTION) + " " + String.join(" ", page.get(TagTwins.KNOWN)));
        var heard = tagsIn(view, false).stream().map(this::forms).toList();
        return heard.stream().allMatch(tag -> Collections.disjoint(tag, title))
                && 3
                                * heard.stream()
                                        .filter(tag -> !Collections.disjoint(tag, about))
                                        .count()
                        >= heard.size();
    }

    private Set<String> forms(String text) {
        return Words.of(text).stream()
                .flatMap(word -> wordNet.baseForms(word).stream())
                .collect(Collectors.toSet());
    }

    private Data own(View view) {
        return pages.stream()
                .filter(page -> page.only(List.of(TagTwins.TITLE, TagTwins.DESCRIPTION))
                        .equals(view.inputs().getFirst()))
                .findFirst()
                .orElseThrow();
    }
}
