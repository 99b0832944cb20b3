package hunch.analytics.intent;

import hunch.analytics.opinion.Valences;
import hunch.analytics.text.Dependents;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import hunch.analytics.text.WordNet;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The features of Gupta et al. (2014), in the first of their three growing sets, the first two, or all.
 *
 * @param actions the PA words, and {@code otherActions} the non-PA words
 * @param objects the PO categories, and {@code otherObjects} the non-PO categories
 */
record PaperFeatures(int sets, Terms grams, Terms actions, Terms otherActions, Terms objects, Terms otherObjects)
        implements Features {
    private static final int LONGEST_GRAM = 3;
    /** Equation 1 would put a word that was seen once at the top. */
    private static final int LEAST_POSTS = 3;
    /** The constant; W_PA, W_NPA, C_PO and C_NPO; ADO, ORG, LOC and the sentiment. */
    private static final int[] DENSE_WIDTHS = {1, 5, 9};
    /** Depths in WordNet's nouns that are about as wide as a topic: device, vehicle, food. */
    private static final int CATEGORY_FROM = 4;

    private static final int CATEGORY_TO = 8;
    private static final String UNKNOWN_NAME = "name";
    /** VADER's constant, which brings a sum of valences between -1 and 1. */
    private static final double SENTIMENT_SPREAD = 15;

    static PaperFeatures fit(List<Example> examples, int sets) {
        Map<String, Double> deltas = new HashMap<>();
        Terms.count(examples, post -> post.grams(LONGEST_GRAM))
                .forEach((gram, counts) -> deltas.put(gram, PaperFormulas.deltaIdf(counts[0], counts[1])));
        var verbs = Terms.count(examples, PaperFeatures::verbs);
        var categories = Terms.count(examples, PaperFeatures::categories);
        int with = (int) examples.stream().filter(Example::intent).count();
        int without = examples.size() - with;
        return new PaperFeatures(
                sets,
                new Terms(deltas),
                telling(verbs, 1, with),
                telling(verbs, 0, without),
                telling(categories, 1, with),
                telling(categories, 0, without));
    }

    static PaperFeatures read(ByteBuffer content, int sets) {
        return new PaperFeatures(
                sets,
                Terms.read(content),
                Terms.read(content),
                Terms.read(content),
                Terms.read(content),
                Terms.read(content));
    }

    @Override
    public void write(DataOutputStream data) throws IOException {
        for (var terms : List.of(grams, actions, otherActions, objects, otherObjects)) {
            terms.write(data);
        }
    }

    @Override
    public int width() {
        return DENSE_WIDTHS[sets - 1] + grams.size();
    }

    @Override
    public Numbers of(Post post) {
        float[] dense = sets == 1
                ? new float[] {1}
                : new float[] {
                    1,
                    closeness(post, actions),
                    closeness(post, otherActions),
                    flag(categories(post).anyMatch(objects.all()::contains)),
                    flag(categories(post).anyMatch(otherObjects.all()::contains)),
                    flag(actsOnAnObject(post)),
                    flag(supports(post, Set.of("noun.group", UNKNOWN_NAME))),
                    flag(supports(post, Set.of("noun.location"))),
                    sentiment(post)
                };
        return grams.row(Arrays.copyOf(dense, DENSE_WIDTHS[sets - 1]), post.grams(LONGEST_GRAM));
    }

    /** The terms whose score for one class is above Otsu's threshold. */
    private static Terms telling(Map<String, int[]> counts, int label, int classSize) {
        Map<String, Double> scores = new HashMap<>();
        counts.forEach((term, posts) -> {
            if (posts[label] > 0 && posts[0] + posts[1] >= LEAST_POSTS) {
                scores.put(term, PaperFormulas.classScore(posts[label], posts[0] + posts[1], classSize));
            }
        });
        double threshold = PaperFormulas.otsu(
                scores.values().stream().mapToDouble(Double::doubleValue).toArray());
        scores.values().removeIf(score -> score < threshold);
        return new Terms(scores);
    }

    private static float closeness(Post post, Terms listed) {
        var wordNet = post.wordNet();
        return (float) verbs(post)
                .distinct()
                .mapToDouble(verb -> {
                    var path = wordNet.lineage(verb, Tag.VERB);
                    return listed.all().contains(verb)
                            ? 1
                            : listed.all().stream()
                                    .mapToDouble(
                                            other -> PaperFormulas.wuPalmer(path, wordNet.lineage(other, Tag.VERB)))
                                    .max()
                                    .orElse(0);
                })
                .max()
                .orElse(0);
    }

    private boolean actsOnAnObject(Post post) {
        return post.sentences().stream()
                .anyMatch(sentence -> IntStream.range(0, sentence.tokens().size())
                        .filter(at -> sentence.tokens().get(at).tag() == Tag.VERB
                                && actions.all()
                                        .contains(sentence.tokens().get(at).lemma()))
                        .anyMatch(at -> Dependents.objectOf(sentence, at)
                                .filter(object -> isAnObject(post, sentence, object))
                                .isPresent()));
    }

    /** Whether a name of one of these kinds hangs on a purchase object. */
    private boolean supports(Post post, Set<String> kinds) {
        return post.sentences().stream()
                .anyMatch(sentence -> Dependents.nounPhrases(sentence).stream()
                        .filter(phrase -> isAnObject(post, sentence, phrase))
                        .flatMap(phrase -> Dependents.attachedTo(sentence, phrase).stream())
                        .map(attached -> sentence.tokens().get(attached.phrase().head()))
                        .anyMatch(name -> name.tag() == Tag.PROPN
                                && categoriesOf(post.wordNet(), name).anyMatch(kinds::contains)));
    }

    private boolean isAnObject(Post post, Sentence sentence, Dependents.Phrase phrase) {
        return categoriesOf(post.wordNet(), sentence.tokens().get(phrase.head()))
                .anyMatch(objects.all()::contains);
    }

    private static float sentiment(Post post) {
        double sum = post.sentences().stream()
                .flatMapToDouble(sentence -> IntStream.range(
                                0, sentence.tokens().size())
                        .mapToDouble(at -> {
                            double valence = Valences.of(sentence.tokens().get(at));
                            return valence != 0 && sentence.isNegated(at) ? -valence : valence;
                        }))
                .sum();
        return (float) (sum / Math.sqrt(sum * sum + SENTIMENT_SPREAD));
    }

    private static Stream<String> verbs(Post post) {
        return post.sentences().stream()
                .flatMap(sentence -> sentence.tokens().stream())
                .filter(token -> token.tag() == Tag.VERB)
                .map(Token::lemma);
    }

    private static Stream<String> categories(Post post) {
        return post.sentences().stream()
                .flatMap(sentence -> Dependents.nounPhrases(sentence).stream()
                        .flatMap(phrase ->
                                categoriesOf(post.wordNet(), sentence.tokens().get(phrase.head()))));
    }

    private static Stream<String> categoriesOf(WordNet wordNet, Token noun) {
        var senses = noun.tag().isNoun() ? wordNet.senses(noun.lemma()) : List.<WordNet.Sense>of();
        return senses.isEmpty()
                ? Stream.of(UNKNOWN_NAME).filter(_ -> noun.tag() == Tag.PROPN)
                : Stream.concat(
                        Stream.of(senses.getFirst().category()),
                        wordNet.lineage(noun.lemma(), Tag.NOUN).stream()
                                .limit(CATEGORY_TO)
                                .skip(CATEGORY_FROM)
                                .map(String::valueOf));
    }

    private static float flag(boolean holds) {
        return holds ? 1 : 0;
    }
}
