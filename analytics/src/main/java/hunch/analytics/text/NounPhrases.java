package hunch.analytics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the runs of nouns in a sentence that could name a part or quality of a product. */
public final class NounPhrases {
    /** Nouns that are common in reviews of anything, and a feature of nothing. */
    private static final Set<String> EMPTY_NOUNS = Set.of(
            ("advantage amount anything area bit bunch buy case choice complaint con couple course deal etc eye face finger hand head level line money people piece set difference drawback end everything example experience fact"
                            + " feature help idea instance issue item job kind lot luck matter mind need nothing number one opinion option order other part place plenty plus point pro problem product purchase"
                            + " question reason rest result review side situation something sort star stuff subject thanks thing time trouble type use version way work while world")
                    .split(" "));
    /** Kinds of noun that name the reviewer's circumstances. */
    private static final Set<String> CIRCUMSTANCES = Set.of("noun.time", "noun.person", "noun.quantity");

    /** Tokens {@code from} up to {@code to}. */
    public record Phrase(int from, int to) {
        public boolean holds(int token) {
            return from <= token && token < to;
        }
    }

    private final WordNet wordNet;

    public NounPhrases(WordNet wordNet) {
        this.wordNet = wordNet;
    }

    public List<Phrase> in(Sentence sentence) {
        var tokens = sentence.tokens();
        List<Phrase> phrases = new ArrayList<>();
        for (int from = 0; from < tokens.size(); from++) {
            int to = from;
            while (to < tokens.size() && isNoun(tokens.get(to))) {
                to++;
            }
            if (to - from > 1 || (to > from && canStandAlone(tokens.get(from).lemma()))) {
                phrases.add(new Phrase(from, to));
            }
            from = to;
        }
        return phrases;
    }

    public boolean canStandAlone(String noun) {
        var senses = wordNet.senses(noun);
        return noun.length() > 2
                && !EMPTY_NOUNS.contains(noun)
                && (senses.isEmpty()
                        || !CIRCUMSTANCES.contains(senses.getFirst().category()));
    }

    private static boolean isNoun(Token token) {
        return token.tag().isNoun()
                && token.isWord()
                && token.text().length() > 1
                && token.text().chars().allMatch(c -> Character.isLetter(c) || c == '-');
    }
}
