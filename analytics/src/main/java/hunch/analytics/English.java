package hunch.analytics;

import hunch.analytics.feature.Feature;
import hunch.analytics.feature.FeatureMiner;
import hunch.analytics.feature.FeatureProfile;
import hunch.analytics.feature.FeatureProfiler;
import hunch.analytics.opinion.NearestWordMiner;
import hunch.analytics.opinion.Valences;
import hunch.analytics.text.Corpus;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.SentenceSplitter;
import hunch.analytics.text.Tagger;
import hunch.analytics.text.WordNet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The language tools, loaded once and shared: they take about a second to load, and are safe between threads. */
public record English(WordNet wordNet, SentenceSplitter splitter, Tagger tagger, NearestWordMiner miner) {
    public static English load() {
        var wordNet = new WordNet();
        return new English(
                wordNet, new SentenceSplitter(), new Tagger(wordNet), new NearestWordMiner(new Valences(), wordNet));
    }

    /** The features of some reviews, most mentioned first. */
    public List<Feature> features(Iterator<String> texts) {
        var features = new FeatureMiner(wordNet);
        new Corpus(splitter, tagger).forEachSentence(texts, features::add);
        return features.features();
    }

    /** Profiles of the most mentioned features. This holds all the sentences in memory. */
    public List<FeatureProfile> profiles(Iterator<String> texts, int most) {
        List<Sentence> sentences = new ArrayList<>();
        new Corpus(splitter, tagger).forEachSentence(texts, sentences::add);
        var features = new FeatureMiner(wordNet);
        sentences.forEach(features::add);
        return new FeatureProfiler(wordNet, miner)
                .profile(features.features().stream().limit(most).toList(), sentences);
    }
}
