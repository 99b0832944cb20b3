package hunch.analytics.recommendation;

import hunch.analytics.opinion.Valences;
import hunch.analytics.text.WordNet;
import java.util.Set;

/** The words that can be a subjective tag: those that VADER rates strongly, and WordNet knows as adjectives. */
public final class SubjectiveLexicon {
    private static final double LEAST_VALENCE = 1.5;

    /** Verdicts of other parts of speech. */
    private static final Set<String> VERDICTS = Set.of(
            "love",
            "loved",
            "hate",
            "wow",
            "lol",
            "omg",
            "wtf",
            "favorite",
            "favorites",
            "favourite",
            "favourites",
            "recommended",
            "masterpiece",
            "genius",
            "sucks",
            "crap",
            "rubbish",
            "fun",
            "cool",
            "funny",
            "boring");

    private final WordNet wordNet;

    public SubjectiveLexicon(WordNet wordNet) {
        this.wordNet = wordNet;
    }

    /** Of a tag in lower case. */
    public boolean has(String tag) {
        return VERDICTS.contains(tag) || (Math.abs(Valences.of(tag)) >= LEAST_VALENCE && wordNet.isAdjective(tag));
    }
}
