package hunch.analytics.summary;

import hunch.analytics.English;
import hunch.analytics.association.Association;
import hunch.analytics.association.Lexicon;
import hunch.analytics.association.Relevance;
import hunch.analytics.association.Reviews;
import hunch.analytics.feature.Feature;
import hunch.analytics.opinion.Agreed;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Sentence;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Opinions gathered under their features.
 *
 * @param topics the most mentioned first
 * @param features those of the topics that are common enough to have their other names counted with them
 */
public record Summary(List<Topic> topics, List<Feature> features) {
    private static final Pattern STRENGTHENERS = Pattern.compile(
            "^(?:(?:very|really|too|so|pretty|quite|extremely|a bit|a little|fairly|rather|just|super|absolutely|highly|way|simply) )+");

    /**
     * All that is said of one feature.
     *
     * @param name empty for the opinions that name no feature and imply none
     * @param phrases the most used first
     * @param quotes the verified first, and then the surest
     */
    public record Topic(String name, List<String> synonyms, List<Bar> bars, List<Phrase> phrases, List<Quote> quotes) {
        public int mentions() {
            return bars.stream().mapToInt(Bar::mentions).sum();
        }
    }

    /** Of its {@code mentions}, people have agreed on {@code verified}. */
    public record Bar(Polarity polarity, int mentions, int verified) {}

    /** Opinion words, in lower case. */
    public record Phrase(String text, Polarity polarity, int mentions, int verified) {}

    /** The thesis's lexicon for these features, with the agreed pairs and what these opinions make clear as further seeds. */
    public Lexicon lexicon(English english, List<Sentence> sentences, List<Agreed> agreed) {
        var names = features.stream().map(Feature::name).collect(Collectors.toSet());
        var uses = topics.stream()
                .filter(topic -> names.contains(topic.name()))
                .flatMap(topic -> topic.phrases().stream()
                        .map(phrase -> new Lexicon.Use(
                                topic.name(),
                                STRENGTHENERS.matcher(phrase.text()).replaceFirst(""),
                                phrase.polarity(),
                                phrase.mentions())));
        return Lexicon.grow(
                new Reviews(english, sentences, features, agreed),
                new Association(Relevance.LHR_DIST, 0),
                uses.toList());
    }
}
