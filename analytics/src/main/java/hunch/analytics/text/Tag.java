package hunch.analytics.text;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** The parts of speech of Universal Dependencies. */
public enum Tag {
    ADJ,
    ADP,
    ADV,
    AUX,
    CCONJ,
    DET,
    INTJ,
    NOUN,
    NUM,
    PART,
    PRON,
    PROPN,
    PUNCT,
    SCONJ,
    SYM,
    VERB,
    X;

    private static final Map<String, Tag> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toMap(Tag::name, tag -> tag));

    /** A contraction is tagged with both its parts, as {@code AUX+PART}; the first stands for it. */
    static Tag parse(String name) {
        int plus = name.indexOf('+');
        return BY_NAME.getOrDefault(plus < 0 ? name : name.substring(0, plus), X);
    }

    public boolean isNoun() {
        return this == NOUN || this == PROPN;
    }
}
