package hunch.server.game;

import hunch.analytics.text.Offence;
import hunch.analytics.text.WordNet;
import hunch.engine.typing.Vocabulary;
import java.util.List;
import java.util.Set;

/** What the engine needs to know of English. */
public record EnglishVocabulary(WordNet wordNet, Offence offence) implements Vocabulary {
    @Override
    public Set<String> baseForms(String word) {
        return wordNet.baseForms(word);
    }

    @Override
    public boolean isWord(String word) {
        return wordNet.knows(word);
    }

    @Override
    public boolean isOffensive(List<String> words) {
        return offence.isIn(words);
    }
}
