package hunch.engine.typing;

import java.util.List;
import java.util.Set;

/** The language knowledge that the game needs and the engine lacks. */
public interface Vocabulary {
    /** Every dictionary form that a lower-case word may be a form of, and the word itself. */
    Set<String> baseForms(String word);

    /** Whether a lower-case word is in the dictionary, and so no slip of the finger. */
    boolean isWord(String word);

    /** Whether these lower-case words in a row should not be shown to a stranger or a child. */
    boolean isOffensive(List<String> words);
}
