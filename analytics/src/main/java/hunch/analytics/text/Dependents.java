package hunch.analytics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds a few dependencies from parts of speech alone. docs/intent.md says how often it is right. */
public final class Dependents {
    private static final Set<String> PARTICLES = Set.of("up", "out", "off", "down", "back");
    private static final Set<String> RECEIVERS = Set.of("me", "us", "him", "them", "you", "myself", "ourselves");
    private static final Set<String> POSSESSIVES = Set.of("my", "our", "your", "his", "her", "their", "its");
    private static final Set<String> SUBJECTS = Set.of("i", "we", "he", "she", "they", "there", "what", "who");

    /** A noun phrase, up to and with its head, the last noun. A pronoun is a phrase of its own. */
    public record Phrase(Span span, int head) {}

    /** A phrase that hangs on another by a preposition. */
    public record Attached(String preposition, Phrase phrase) {}

    private Dependents() {}

    /** Those whose head is a noun, in order. */
    public static List<Phrase> nounPhrases(Sentence sentence) {
        List<Phrase> phrases = new ArrayList<>();
        for (int from = 0; from < sentence.tokens().size(); ) {
            var phrase = phraseAt(sentence, from)
                    .filter(found -> sentence.tokens().get(found.head()).tag().isNoun());
            phrase.ifPresent(phrases::add);
            from = phrase.isPresent() ? phrase.get().span().to() : from + 1;
        }
        return phrases;
    }

    /** The direct object that follows a verb. */
    public static Optional<Phrase> objectOf(Sentence sentence, int verb) {
        var tokens = sentence.tokens();
        int from = verb + 1;
        if (from < tokens.size()
                && (PARTICLES.contains(tokens.get(from).lowerCase())
                        || (RECEIVERS.contains(tokens.get(from).lowerCase())
                                && phraseAt(sentence, from + 1).isPresent()))) {
            from++;
        }
        // A phrase that a verb follows is the subject of another clause.
        return phraseAt(sentence, from)
                .filter(phrase -> !SUBJECTS.contains(tokens.get(phrase.head()).lowerCase())
                        && (phrase.span().to() == tokens.size()
                                || tokens.get(phrase.span().to()).tag() != Tag.AUX));
    }

    public static Optional<Attached> attachedTo(Sentence sentence, Phrase phrase) {
        int next = phrase.span().to();
        return next < sentence.tokens().size() && sentence.tokens().get(next).tag() == Tag.ADP
                ? phraseAt(sentence, next + 1)
                        .map(dependent ->
                                new Attached(sentence.tokens().get(next).lowerCase(), dependent))
                : Optional.empty();
    }

    public static Optional<Phrase> phraseAt(Sentence sentence, int from) {
        var tokens = sentence.tokens();
        int head = -1;
        for (int at = from; at < tokens.size() && continues(tokens, from, at, head >= 0); at++) {
            boolean numbersIt = head >= 0 && tokens.get(at).tag() == Tag.NUM;
            head = tokens.get(at).tag().isNoun() || numbersIt ? at : head;
        }
        if (head >= 0) {
            int end = head + 1;
            while (!tokens.get(head).tag().isNoun()) {
                head--;
            }
            return Optional.of(new Phrase(new Span(from, end), head));
        }
        return from < tokens.size()
                        && tokens.get(from).tag() == Tag.PRON
                        && !POSSESSIVES.contains(tokens.get(from).lowerCase())
                ? Optional.of(new Phrase(new Span(from, from + 1), from))
                : Optional.empty();
    }

    private static boolean continues(List<Token> tokens, int from, int at, boolean afterANoun) {
        var token = tokens.get(at);
        var next = at + 1 < tokens.size() ? tokens.get(at + 1).tag() : Tag.X;
        return switch (token.tag()) {
            case NOUN, PROPN, NUM -> true;
            case ADJ -> !afterANoun || next.isNoun();
            case DET -> !afterANoun;
            case PRON -> at == from && POSSESSIVES.contains(token.lowerCase());
            case ADV -> !afterANoun && next == Tag.ADJ;
            // A participle, as in "a used car".
            case VERB -> !afterANoun && at > from && next.isNoun();
            default ->
                at > from
                        && (token.text().equals("-")
                                ? tokens.get(at - 1).range().end()
                                        == token.range().start()
                                : token.lowerCase().matches("['’]s"));
        };
    }
}
