package hunch.engine.tagtwins;

import hunch.engine.design.Mechanism;
import hunch.engine.extraction.Extraction;
import hunch.engine.model.Action;
import hunch.engine.model.Attribute;
import hunch.engine.model.Data;
import hunch.engine.model.Domain;
import hunch.engine.model.Flow;
import hunch.engine.model.Game;
import hunch.engine.model.MediaType;
import hunch.engine.model.PlayerSelection;
import hunch.engine.model.ProblemSelection;
import hunch.engine.model.Refusal;
import hunch.engine.model.Reward.Award;
import hunch.engine.model.Role;
import hunch.engine.model.Segment;
import hunch.engine.model.Timing;
import hunch.engine.model.Verdict;
import hunch.engine.structure.InputAgreement;
import hunch.engine.typing.TypedText;
import hunch.engine.typing.Vocabulary;
import hunch.engine.typing.Words;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Each sees a web page, the same or not. They trade tags, and both call which it is. */
public final class TagTwins {
    public static final String NAME = "tag-twins";

    public static final Attribute<String> TITLE = Attribute.text("title");
    public static final Attribute<String> DESCRIPTION = Attribute.text("description");

    /** The tags that its file or earlier players gave it. */
    public static final Attribute<List<String>> KNOWN = Attribute.text("known");

    public static final Action<String> TAG = new Action<>("tag", String.class);
    public static final int MOST_TAGS = 5;

    private static final int MOST_CHARACTERS = 30;
    private static final int MOST_WORDS = 3;
    private static final int TAGS_REWARDED = 3;

    private TagTwins() {}

    public static Game<String> game(Vocabulary vocabulary) {
        return new Game<>(
                NAME,
                Domain.of(MediaType.TEXT, String.class)
                        .judgedBy((page, tag) -> isKnown(page, tag) ? 1 : 0)
                        .constrainedBy((_, tag, _) -> TypedText.check(tag, MOST_CHARACTERS))
                        .constrainedBy(
                                (_, tag, _) -> Refusal.invalid("A tag is one word, or up to three, with no comma.")
                                        .when(Words.of(tag).size() > MOST_WORDS || tag.contains(",")))
                        .constrainedBy((_, tag, _) -> TypedText.checkManners(tag, vocabulary))
                        .constrainedBy(
                                (page, tag, _) -> new Refusal("gives-secret-away", "Words of the title are barred.")
                                        .when(usesTheTitle(vocabulary, page, tag)))
                        .revealing(TITLE, DESCRIPTION),
                InputAgreement.rules(Role.named("tagger").knows(TITLE, DESCRIPTION), TAG, MOST_TAGS, TagTwins::areSame),
                TagTwins::tellingTagsEarnMore,
                new Flow(
                        PlayerSelection.RANDOM,
                        ProblemSelection.NEAREST_TO_SETTLED.askingAgain(),
                        new Timing.Synchronous(Duration.ofSeconds(150), Duration.ofSeconds(50), Duration.ofSeconds(10)),
                        2,
                        Mechanism.COLLABORATIVE,
                        6),
                Extraction.<String>atLeast(2)
                        .merging(TagTwins::areSame, TagTwins::consensus)
                        .settledBy(3));
    }

    /** "Open source" and "open-source" are one tag. */
    public static boolean areSame(String tag, String other) {
        return String.join("", Words.of(tag)).equals(String.join("", Words.of(other)));
    }

    private static String consensus(List<String> tags) {
        return Extraction.mostFrequent(
                tags.stream().map(tag -> tag.strip().toLowerCase(Locale.ROOT)).toList());
    }

    private static boolean isKnown(Data page, String tag) {
        return page.get(KNOWN).stream().anyMatch(known -> areSame(known, tag));
    }

    private static boolean usesTheTitle(Vocabulary vocabulary, Data page, String tag) {
        var title = Words.of(page.get(TITLE));
        return Stream.of(tag, Words.withoutLookalikes(tag), String.join("", Words.of(tag)))
                .flatMap(text -> Words.of(text).stream())
                .anyMatch(word -> title.stream().anyMatch(barred -> Words.shareAForm(vocabulary, word, barred)));
    }

    /** Partners earn the same, so the tags of both count. */
    private static List<Award> tellingTagsEarnMore(Segment segment, Verdict<String> verdict, int seat) {
        var statements = verdict.statements().stream()
                .filter(statement ->
                        statement.seat() == seat || segment.occupants().size() == 2)
                .filter(statement -> segment.occupants().get(statement.seat()).isLive())
                .toList();
        int tags = statements.stream()
                .mapToInt(statement -> statement.answers().size())
                .min()
                .orElse(0);
        boolean known = statements.stream()
                .anyMatch(statement -> statement.answers().stream()
                        .anyMatch(tag -> isKnown(segment.problems().get(statement.problem()), tag.answer())));
        return List.of(
                new Award("right-call", 100),
                new Award("well-tagged", 20 * Math.max(0, Math.min(tags, TAGS_REWARDED) - 1)),
                new Award("known-tag", known ? 30 : 0));
    }
}
