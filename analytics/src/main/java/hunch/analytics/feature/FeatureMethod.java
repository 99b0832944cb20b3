package hunch.analytics.feature;

import hunch.analytics.text.Sentence;
import hunch.analytics.text.WordNet;
import java.util.List;
import java.util.stream.Stream;

/** The ways to find the features of some reviews. All but the first are those of Chan (2009), section 2.1.1. */
public enum FeatureMethod {
    JUDGED,
    FREQUENT,
    /** The frequent ones, and then those of Algorithm 1. */
    INFREQUENT,
    BBNP,
    IMPLIED;

    /** Best first. */
    public List<Feature> find(List<Sentence> sentences, WordNet wordNet) {
        return switch (this) {
            case JUDGED -> JudgedFeatures.among(FREQUENT.find(sentences, wordNet), sentences, wordNet);
            case FREQUENT -> FeatureMiner.frequent(sentences, wordNet);
            case INFREQUENT -> {
                var frequent = FREQUENT.find(sentences, wordNet);
                yield Stream.concat(frequent.stream(), InfrequentFeatures.find(sentences, frequent, wordNet).stream())
                        .toList();
            }
            case BBNP -> DefinitePhrases.find(sentences, wordNet);
            case IMPLIED -> new ImpliedFeatures(wordNet).find(sentences);
        };
    }
}
