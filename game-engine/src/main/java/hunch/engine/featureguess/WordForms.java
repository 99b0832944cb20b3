package hunch.engine.featureguess;

import java.util.Set;

/** The language knowledge that the game needs and the engine lacks. */
public interface WordForms {
    /** Every dictionary form that a lower-case word may be a form of, and the word itself. */
    Set<String> baseForms(String word);
}
