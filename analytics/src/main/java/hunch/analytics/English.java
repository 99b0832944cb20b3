package hunch.analytics;

import hunch.analytics.text.Corpus;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.SentenceSplitter;
import hunch.analytics.text.Tagger;
import hunch.analytics.text.WordNet;
import java.util.Iterator;
import java.util.List;

/** The language tools, loaded once and shared: they take about a second to load, and are safe between threads. */
public record English(WordNet wordNet, SentenceSplitter splitter, Tagger tagger) {
    public static English load() {
        var wordNet = new WordNet();
        return new English(wordNet, new SentenceSplitter(), new Tagger(wordNet));
    }

    /** The distinct sentences of some texts, up to {@link Corpus#MOST_SENTENCES}. */
    public List<Sentence> sentences(Iterator<String> texts) {
        return new Corpus(splitter, tagger).sentences(texts);
    }
}
