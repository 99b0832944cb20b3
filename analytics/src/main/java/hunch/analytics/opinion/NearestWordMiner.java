package hunch.analytics.opinion;

import hunch.analytics.text.NounPhrases;
import hunch.analytics.text.Range;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import hunch.analytics.text.WordNet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gives each judging word to the nearest noun phrase of its clause, and turns it round after a negation. It is rough, but quick enough to find a study's hints while its import waits. */
public final class NearestWordMiner {
    private static final Set<String> CLAUSE_BREAKS =
            Set.of("but", "although", "though", "however", "while", "because", "so", ";", ".", "!", "?");
    private static final double LEAST_VALENCE = 0.9;
    private static final int FEATURE_REACH = 6;

    private record Target(Optional<Range> feature, boolean positive) {}

    private final NounPhrases nounPhrases;

    public NearestWordMiner(WordNet wordNet) {

        nounPhrases = new NounPhrases(wordNet);
    }

    public List<Judgement> mine(Sentence sentence) {
        var tokens = sentence.tokens();
        var phrases = nounPhrases.in(sentence);
        Map<Target, List<Range>> words = new LinkedHashMap<>();
        for (int i = 0; i < tokens.size(); i++) {
            int at = i;
            double valence = Valences.of(tokens.get(at));
            if (Math.abs(valence) >= LEAST_VALENCE && phrases.stream().noneMatch(phrase -> phrase.holds(at))) {
                var feature = phrases.stream()
                        .filter(phrase -> distance(tokens, at, phrase) <= FEATURE_REACH)
                        .min(Comparator.comparingDouble(phrase -> distance(tokens, at, phrase)))
                        .map(phrase -> sentence.range(phrase.from(), phrase.to()));
                var target = new Target(feature, (valence > 0) != sentence.isNegated(at));
                words.computeIfAbsent(target, _ -> new ArrayList<>())
                        .add(tokens.get(at).range());
            }
        }
        return words.entrySet().stream()
                .map(entry -> new Judgement(
                        entry.getKey().feature(),
                        List.copyOf(entry.getValue()),
                        entry.getKey().positive() ? Polarity.POSITIVE : Polarity.NEGATIVE))
                .toList();
    }

    /** Tokens between the two. A comma or conjunction counts for more, and a word mostly judges what came before. */
    private static double distance(List<Token> tokens, int word, NounPhrases.Phrase phrase) {
        boolean follows = phrase.from() > word;
        var between = follows ? tokens.subList(word + 1, phrase.from()) : tokens.subList(phrase.to(), word);
        double distance = follows && !between.isEmpty() && tokens.get(word).tag() != Tag.VERB ? 2.5 : 0;
        for (var token : between) {
            if (CLAUSE_BREAKS.contains(token.lemma()) && token.tag() != Tag.ADV) {
                return Double.POSITIVE_INFINITY;
            }
            distance += token.tag() == Tag.CCONJ || token.tag() == Tag.PUNCT ? 1.5 : token.tag() == Tag.ADV ? 0.25 : 1;
        }
        return distance;
    }
}
