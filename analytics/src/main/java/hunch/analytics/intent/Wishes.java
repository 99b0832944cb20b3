package hunch.analytics.intent;

import hunch.analytics.text.Dependents;
import hunch.analytics.text.Range;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import hunch.analytics.text.Token;
import hunch.analytics.text.WordNet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the wishes in a sentence by its verbs, and tells by each one's clause whether it is live. */
final class Wishes {
    private static final Set<String> ACQUIRING =
            words("buy purchase order preorder book rent hire lease subscribe upgrade shop cop");
    private static final Set<String> ASKING = words("recommend suggest");
    private static final Set<String> WANTING =
            words("get grab pick replace need want crave look find save search hunt");
    /** These reach their object through a preposition, and most mean something else without one. */
    private static final Map<String, String> THROUGH = Map.of(
            "pick",
            "up",
            "upgrade",
            "to",
            "subscribe",
            "to",
            "shop",
            "for",
            "look",
            "for",
            "save",
            "for",
            "search",
            "for",
            "hunt",
            "for");

    private static final Set<String> WRITER = words("i we me us im ive i'm i've i'll i'd");
    private static final Set<String> OTHERS = words("he she they you people everyone everybody");
    private static final Set<String> REFUSING = words("stop quit refuse regret done avoid cancel");
    /** A negation of these leaves the wish standing: "can't wait to", "not sure which". */
    private static final Set<String> UNDECIDED = words("wait sure know decide resist choose find mind");

    private static final Set<String> BYGONE =
            words("was were had wanted planned used almost nearly tried did after since");
    private static final Set<String> CLAUSE_BREAKS = words("but so because though although while");

    private Wishes() {}

    /** Those with a plain word for buying come first. */
    static List<Wish> in(Sentence sentence, WordNet wordNet) {
        var tokens = sentence.tokens();
        List<Wish> wishes = new ArrayList<>();
        for (var verbs : List.of(ACQUIRING, ASKING, WANTING)) {
            for (int at = 0; at < tokens.size(); at++) {
                String verb = wordNet.lemma(tokens.get(at).lowerCase(), Tag.VERB);
                if (verbs.contains(verb) && isAVerb(tokens, at)) {
                    wishAt(sentence, at, verb).ifPresent(wishes::add);
                }
            }
        }
        return wishes;
    }

    /** What a sentence with no such verb is about. */
    static Optional<Range> topicOf(Sentence sentence) {
        return Dependents.nounPhrases(sentence).stream().findFirst().map(phrase -> rangeOf(sentence, phrase));
    }

    /** The tagger takes a verb that starts a post for a noun. */
    private static boolean isAVerb(List<Token> tokens, int at) {
        var before = at == 0 ? Tag.PUNCT : tokens.get(at - 1).tag();
        var after = at + 1 == tokens.size() ? Tag.PUNCT : tokens.get(at + 1).tag();
        return before != Tag.DET
                && before != Tag.ADJ
                && (tokens.get(at).tag() == Tag.VERB || after == Tag.DET || after == Tag.PRON || before == Tag.PART);
    }

    private static Optional<Wish> wishAt(Sentence sentence, int at, String verb) {
        var tokens = sentence.tokens();
        int last = IntStream.range(at + 1, Math.min(tokens.size(), at + 3))
                .filter(next -> tokens.get(next).lowerCase().equals(THROUGH.get(verb)))
                .findFirst()
                .orElse(at);
        var object = Dependents.objectOf(sentence, last);
        boolean plain = !WANTING.contains(verb);
        boolean asked = sentence.text().contains("?")
                && !THROUGH.containsKey(verb)
                && (at + 1 == tokens.size() || tokens.get(at + 1).tag() != Tag.PART);
        if (!plain && ((THROUGH.containsKey(verb) && last == at) || (object.isEmpty() && !asked))) {
            return Optional.empty();
        }
        var named = object.filter(phrase -> tokens.get(phrase.head()).tag().isNoun())
                .map(phrase -> rangeOf(sentence, phrase));
        var action = sentence.range(at, last + 1);
        // "Which phone should I buy?" and "That lamp is lovely, I want it" name it earlier.
        var thing = named.or(() -> topicOf(sentence).filter(topic -> topic.end() <= action.start()))
                .or(() -> object.map(phrase -> rangeOf(sentence, phrase)));
        return Optional.of(new Wish(Optional.of(action), thing, standing(sentence, at, verb)));
    }

    /** "A pair of boots" is one thing, and the "which" of "which phone" is no part of it. */
    private static Range rangeOf(Sentence sentence, Dependents.Phrase phrase) {
        int from = phrase.span().from();
        int to = Dependents.attachedTo(sentence, phrase)
                .filter(attached -> attached.preposition().equals("of"))
                .map(Dependents.Attached::phrase)
                .orElse(phrase)
                .span()
                .to();
        return sentence.range(
                from < phrase.head() && sentence.tokens().get(from).lowerCase().matches("which|what") ? from + 1 : from,
                to);
    }

    private static Wish.Standing standing(Sentence sentence, int at, String verb) {
        var tokens = sentence.tokens();
        var before = tokens.subList(0, at).reversed().stream()
                .takeWhile(token -> token.tag() != Tag.PUNCT && !CLAUSE_BREAKS.contains(token.lowerCase()))
                .toList();
        var clause = before.reversed().stream()
                .map(token -> token.lowerCase().replace('’', '\''))
                .toList();
        int writer = IntStream.range(0, clause.size())
                .filter(index -> WRITER.contains(clause.get(index)))
                .max()
                .orElse(-1);
        var own = clause.subList(Math.max(0, writer), clause.size());
        String form = tokens.get(at).lowerCase();
        boolean negated = own.stream()
                .anyMatch(word -> word.matches("not|never|no|cannot|.*n't|dont|wont|cant") || REFUSING.contains(word));
        if (negated && !verb.equals("find") && own.stream().noneMatch(UNDECIDED::contains)) {
            return Wish.Standing.NEGATED;
        }
        if (!(form.equals(verb) || form.endsWith("ing") || form.endsWith("s"))
                || own.stream().anyMatch(BYGONE::contains)) {
            return Wish.Standing.PAST;
        }
        boolean othersWish = own.stream().anyMatch(OTHERS::contains)
                || (writer < 0
                        && (form.endsWith("s")
                                || (clause.size() > 1 && clause.getFirst().matches("my|our|his|her"))));
        return othersWish && !ASKING.contains(verb) ? Wish.Standing.SECOND_HAND : Wish.Standing.LIVE;
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" "));
    }
}
