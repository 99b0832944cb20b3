package hunch.analytics.recommendation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.analytics.text.WordNet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecommendersTest {
    private static final Predicate<String> LEXICON = Set.of("awesome", "recommended")::contains;

    @Test
    void aTagIsSubjectiveUnlessTheTitleHasItOrItGoesWithTheOtherTags() {
        var community = new Community.Builder();
        for (int page = 0; page < 20; page++) {
            community.save("ada", save("host" + page, "hosting"));
            community.save("ben", save("show" + page, "trucks", "awesome"));
        }
        var tags = new SubjectiveTags(
                community.save("cai", save("abc", "hosting", "recommended")).build(), LEXICON, 0.1, 1);

        assertThat(tags.of(save("abc", "hosting", "recommended"))).containsExactly("recommended");
        assertThat(tags.of(new Save("x", "Recommended Add-ons", List.of("recommended"))))
                .isEmpty();
        assertThat(tags.of(save("y", "trucks", "awesome"))).isEmpty();
    }

    @Test
    void theLexiconHasVerdictsAndNoTopics() {
        var lexicon = new SubjectiveLexicon(new WordNet());

        assertThat(List.of("awesome", "useful", "stupid", "favorite")).allMatch(lexicon::has);
        assertThat(List.of("war", "death", "java", "free", "security")).noneMatch(lexicon::has);
    }

    @Test
    void theThesisMethodGivesWhatItsEquationsDoWhenWorkedOutInFull() {
        for (int seed = 0; seed < 5; seed++) {
            var community = clustered(seed, 12, 4);
            for (var settings : List.of(
                    ThesisRecommender.Settings.THESIS,
                    new ThesisRecommender.Settings(0.4, 0.8, 1, 3, 2, 0.3, 0.41, 0.5))) {
                var fast = new ThesisRecommender(community, LEXICON, settings);
                var plain = new PlainThesis(community, LEXICON, settings);
                var items = community.catalogue().items().all();
                for (int user = 0; user < community.users().size(); user++) {
                    int number = user;
                    assertThat(fast.scores(community.users().get(user), items))
                            .containsExactly(
                                    IntStream.range(0, items.size())
                                            .mapToDouble(item -> plain.rating(number, item))
                                            .toArray(),
                                    within(1e-4));
                }
            }
        }
    }

    @Test
    void braiIsTheShareOfHiddenSavesThatScoreAboveOmega() {
        var heldOut = new HeldOut(clustered(1, 12, 4), 42);
        var halfRight = new Recommender() {
            @Override
            public List<List<Recommendation>> forEveryone(int top) {
                return new Popularity(heldOut.rest()).forEveryone(top);
            }

            @Override
            public double[] scores(String user, List<String> items) {
                return new double[] {0.9, 0.7, 0.1, 0.8};
            }
        };

        assertThat(heldOut.accuracy(halfRight, 10, 0.7).brai()).isEqualTo(0.5);
    }

    @Test
    void noMethodOffersWhatIsSavedAndBothBeatPopularityWhereTastesDiffer() {
        var heldOut = new HeldOut(clustered(1, 120, 10), 42);
        var rest = heldOut.rest();
        double baseline = heldOut.accuracy(new Popularity(rest), 10, 0.7).recall();

        for (var method : List.of(
                LearnedRecommender.fit(rest, LEXICON),
                new ThesisRecommender(rest, LEXICON, ThesisRecommender.Settings.THESIS))) {
            assertThat(heldOut.accuracy(method, 10, 0.7).recall()).isGreaterThan(2 * baseline);
            var lists = method.forEveryone(10);
            for (int user = 0; user < lists.size(); user++) {
                assertThat(lists.get(user))
                        .hasSize(10)
                        .isSortedAccordingTo(Comparator.comparingDouble(Recommendation::score)
                                .reversed())
                        .extracting(offer -> rest.catalogue().items().numberOf(offer.item()))
                        .doesNotContainAnyElementsOf(Arrays.stream(rest.saved().columnsOf(user))
                                .boxed()
                                .toList());
            }
        }
    }

    @Test
    void aNewcomerIsServedFromWhateverTheyHaveWithATrueReason() {
        var recommender = LearnedRecommender.fit(
                new Community.Builder()
                        .save("ada", save("news"))
                        .save("ben", save("news"))
                        .save("cai", save("news"))
                        .save("dee", save("borrowing", "rust"))
                        .save("eve", new Save("loaf", "Sourdough at home", List.of()))
                        .save("fay", save("chess"))
                        .save("fay", save("go"))
                        .build(),
                LEXICON);
        BiFunction<List<Save>, Set<String>, String> best = (saves, follows) -> {
            var first = recommender
                    .forOne(new Shelf("new", saves, follows, Set.of()), 3)
                    .getFirst();
            return first.item() + ": " + first.reason();
        };

        assertThat(best.apply(List.of(), Set.of())).isEqualTo("news: saved by three people");
        assertThat(best.apply(List.of(), Set.of("eve"))).isEqualTo("loaf: saved by one person you follow");
        assertThat(best.apply(List.of(save("unknown", "Rust")), Set.of()))
                .isEqualTo("borrowing: you have used the tag rust");
        assertThat(best.apply(List.of(save("chess")), Set.of()))
                .isEqualTo("go: saved by someone who has one bookmark in common with you");
        assertThat(best.apply(List.of(new Save("unknown", "My sourdough", List.of())), Set.of()))
                .startsWith("loaf: shares the word “sourdough”");
    }

    @Test
    void theOrderOfTheFileTellsAMethodNothingOfHiddenSaves() {
        var ties = new Best(100);
        IntStream.range(0, 1_000).forEach(key -> ties.offer(key, 1));

        assertThat(Arrays.stream(ties.take()).average().orElseThrow()).isBetween(400.0, 600.0);
    }

    private static Save save(String item, String... tags) {
        return new Save(item, "", List.of(tags));
    }

    /** Each person saves, tags and follows mostly within one group. */
    private static Community clustered(int seed, int users, int groups) {
        var random = new Random(seed);
        var community = new Community.Builder();
        for (int user = 0; user < users; user++) {
            for (int saves = 0; saves < 12; saves++) {
                int group = random.nextInt(10) == 0 ? random.nextInt(groups) : user % groups;
                community.save(
                        "u" + user,
                        save(
                                group + "-" + random.nextInt(15),
                                "g" + group,
                                "t" + random.nextInt(6),
                                random.nextInt(30) == 0 ? "awesome" : "web"));
            }
            community.follow("u" + user, "u" + (user + groups * random.nextInt(3)) % users);
        }
        return community.build();
    }
}
