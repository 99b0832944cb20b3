package hunch.analytics.association;

import static java.util.Objects.requireNonNull;

import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Grows a lexicon from four seeds by conjunctions (section 3.4.7), and by WordNet's synonyms and antonyms (2.1.2). */
final class LexiconGrowth {
    private static final Map<String, Integer> SEEDS = Map.of("excellent", 1, "good", 1, "poor", -1, "bad", -1);
    /** T. */
    private static final double LEAST_ORIENTATION = 0.2;

    private static final Set<String> KEEPING = Set.of("and", "&", ",", "plus");
    private static final Set<String> TURNING = Set.of("but", "however", "although", "though", "yet");
    /** Words further apart than this are not taken to be joined. */
    private static final int MOST_TOKENS_BETWEEN = 8;

    /** A word with the feature that it was given to. */
    private static final class Node {
        final Pair pair;
        final List<Joint> joints = new ArrayList<>();
        int mentions;
        int withPositive;
        int withNegative;

        String firstHelper = "";

        Node(Pair pair) {
            this.pair = pair;
        }

        double orientation() {
            return Math.clamp((double) (withPositive - withNegative) / Math.max(1, mentions), -1, 1);
        }
    }

    /** The sign is −1 where the two must go opposite ways. */
    private record Joint(Node other, int sign) {}

    private final Reviews reviews;
    private final Optional<MinedWords> mined;
    private final Map<Pair, Node> nodes = new LinkedHashMap<>();
    private final Map<Pair, Lexicon.Entry> known = new LinkedHashMap<>();
    private final NavigableSet<Node> unknown = new TreeSet<>(Comparator.comparingDouble(Node::orientation)
            .thenComparingInt(node -> node.withPositive - node.withNegative)
            .thenComparing(node -> node.pair.feature())
            .thenComparing(node -> node.pair.word()));

    LexiconGrowth(Reviews reviews, Association association, Optional<MinedWords> mined) {
        this.reviews = reviews;
        this.mined = mined;
        mined.ifPresent(words -> words.pairs().forEach(pair -> nodes.computeIfAbsent(pair, Node::new)));
        reviews.sentences()
                .forEach(sentence -> join(
                        sentence,
                        association.of(sentence, reviews.named(sentence), reviews.counts()).stream()
                                .filter(word -> mined.map(words -> words.judges(word.lemma()))
                                        .orElse(true))
                                .toList()));
    }

    Lexicon run() {
        reviews.seeds().keySet().forEach(pair -> nodes.computeIfAbsent(pair, Node::new));
        unknown.addAll(nodes.values());
        reviews.seeds().entrySet().stream()
                .filter(seed -> seed.getValue() != 0)
                .forEach(seed -> admit(
                        requireNonNull(nodes.get(seed.getKey())),
                        Math.signum(seed.getValue()),
                        "players agreed on it"));
        nodes.values().stream()
                .filter(node -> SEEDS.containsKey(node.pair.word()))
                .forEach(node -> admit(node, SEEDS.getOrDefault(node.pair.word(), 0), "a seed word"));
        mined.ifPresent(words -> {
            nodes.values()
                    .forEach(node -> words.guess(node.pair)
                            .ifPresent(guess -> admit(node, guess.orientation(), guess.reason())));
            // That "high" is good for quality says more of "low" than any conjunction does.
            growByWordNet();
        });
        Map<String, Integer> anyFeature = new HashMap<>(SEEDS);
        new TreeMap<>(SEEDS)
                .forEach((seed, sign) ->
                        relatives(seed).forEach((word, turn) -> anyFeature.putIfAbsent(word, sign * turn)));
        nodes.values().stream()
                .filter(node -> anyFeature.containsKey(node.pair.word()))
                .forEach(node -> admit(
                        node,
                        anyFeature.getOrDefault(node.pair.word(), 0),
                        "in WordNet, a synonym or antonym of a seed word"));
        growByConjunctions();
        growByWordNet();
        growByConjunctions();
        known.values().removeIf(entry -> entry.feature().isEmpty() || entry.orientation() == 0);
        return new Lexicon(known, anyFeature);
    }

    /** A word that was given to no feature has an empty one, and can still pass an orientation on. */
    private void join(Sentence sentence, List<Association.OpinionWord> words) {
        Association.OpinionWord previous = null;
        for (var word : words) {
            node(word).mentions++;
            // In "very good", the adverb only strengthens its neighbour.
            if (words.stream().anyMatch(next -> next.token() == word.token() + 1)
                    && sentence.tokens().get(word.token()).tag() == Tag.ADV) {
                continue;
            }
            if (previous != null && word.token() - previous.token() - 1 <= MOST_TOKENS_BETWEEN) {
                var between = sentence.tokens().subList(previous.token(), word.token()).stream()
                        .map(Token::lowerCase)
                        .toList();
                int conjunction =
                        !Collections.disjoint(between, TURNING) ? -1 : Collections.disjoint(between, KEEPING) ? 0 : 1;
                int sign = previous.negated() == word.negated() ? conjunction : -conjunction;
                if (sign != 0) {
                    node(word).joints.add(new Joint(node(previous), sign));
                    node(previous).joints.add(new Joint(node(word), sign));
                }
            }
            previous = word;
        }
    }

    private Node node(Association.OpinionWord word) {
        return nodes.computeIfAbsent(
                new Pair(word.feature().map(Association.Named::feature).orElse(""), word.lemma()), Node::new);
    }

    /** Each round takes the word with the highest orientation and the one with the lowest. */
    private void growByConjunctions() {
        for (int before = -1; before < known.size() && !unknown.isEmpty(); ) {
            before = known.size();
            for (var node : List.of(unknown.last(), unknown.first())) {
                if (Math.abs(node.orientation()) >= LEAST_ORIENTATION) {
                    admit(
                            node,
                            node.orientation(),
                            "in " + node.mentions + " mentions, conjunctions made it positive " + node.withPositive
                                    + " times and negative " + node.withNegative + ", first by \"" + node.firstHelper
                                    + "\"");
                }
            }
        }
    }

    private void growByWordNet() {
        for (var entry : List.copyOf(known.values())) {
            relatives(entry.word())
                    .forEach((word, turn) -> Optional.ofNullable(nodes.get(new Pair(entry.feature(), word)))
                            .ifPresent(node -> admit(
                                    node,
                                    turn * entry.orientation(),
                                    "in WordNet, " + (turn > 0 ? "a synonym" : "an antonym") + " of \"" + entry.word()
                                            + "\"")));
        }
    }

    /** 1 for each synonym, and −1 for each antonym. */
    private Map<String, Integer> relatives(String word) {
        var adjective = reviews.english().wordNet().adjective(word);
        Map<String, Integer> relatives = new TreeMap<>();
        adjective.synonyms().forEach(synonym -> relatives.put(synonym, 1));
        adjective.antonyms().forEach(antonym -> relatives.put(antonym, -1));
        return relatives;
    }

    /** The first reason to admit a word is the one that stands. */
    private void admit(Node node, double orientation, String reason) {
        if (!unknown.remove(node)) {
            return;
        }
        known.put(
                node.pair,
                new Lexicon.Entry(
                        node.pair.feature(),
                        node.pair.word(),
                        orientation,
                        reviews.counts().together(node.pair),
                        reviews.seeds().getOrDefault(node.pair, 0) != 0,
                        reason));
        for (var joint : node.joints) {
            var other = joint.other();
            if (orientation != 0 && unknown.remove(other)) {
                other.withPositive += orientation * joint.sign() > 0 ? 1 : 0;
                other.withNegative += orientation * joint.sign() < 0 ? 1 : 0;
                other.firstHelper = other.firstHelper.isEmpty() ? node.pair.word() : other.firstHelper;
                unknown.add(other);
            }
        }
    }
}
