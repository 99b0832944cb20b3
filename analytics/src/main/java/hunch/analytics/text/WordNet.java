package hunch.analytics.text;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;

/** What Hunch asks of WordNet 3.1. Words go in and come out in lower case. Safe to share between threads. */
public final class WordNet {
    private static final Pattern PLAIN_WORD = Pattern.compile("[a-z]{3,30}");
    private static final int CACHED_WORDS = 100_000;

    /**
     * One meaning of a noun.
     *
     * @param category its lexicographer file, such as {@code noun.artifact}
     * @param adjectives those that are values of it, as "heavy" is of weight
     * @param derived words of the same root, as "weigh"
     */
    public record Sense(
            long id,
            String category,
            List<String> words,
            String definition,
            List<String> adjectives,
            List<String> derived) {}

    private record Form(String word, POS pos) {}

    private interface Lookup<T> {
        T in(Dictionary dictionary) throws JWNLException;
    }

    private final Dictionary dictionary;
    private final LoadingCache<Form, List<String>> baseForms = Caffeine.newBuilder()
            .maximumSize(CACHED_WORDS)
            .executor(Runnable::run)
            .build(this::lookUpBaseForms);
    private final LoadingCache<String, List<Sense>> senses = Caffeine.newBuilder()
            .maximumSize(CACHED_WORDS)
            .executor(Runnable::run)
            .build(this::lookUpSenses);

    public WordNet() {
        try {
            dictionary = Dictionary.getDefaultResourceInstance();
        } catch (JWNLException e) {
            throw new IllegalStateException("WordNet cannot be loaded", e);
        }
    }

    /** The dictionary form of a word in this part of speech; the word itself if WordNet has none. */
    public String lemma(String word, Tag tag) {
        return switch (tag) {
            case NOUN, PROPN -> lemma(word, POS.NOUN);
            case VERB -> lemma(word, POS.VERB);
            case ADJ -> lemma(word, POS.ADJECTIVE);
            default -> word;
        };
    }

    /** The word, and all that it may be a form of in any part of speech. */
    public Set<String> baseForms(String word) {
        Set<String> forms = new HashSet<>(List.of(word));
        POS.getAllPOS().forEach(pos -> forms.addAll(baseForms.get(new Form(word, pos))));
        return forms;
    }

    boolean isOnly(POS only, String word) {
        return POS.getAllPOS().stream()
                .allMatch(pos -> baseForms.get(new Form(word, pos)).isEmpty() == (pos != only));
    }

    /** The meanings of a noun or noun phrase, commonest first. */
    public List<Sense> senses(String noun) {
        return senses.get(noun);
    }

    private String lemma(String word, POS pos) {
        var forms = baseForms.get(new Form(word, pos));
        return forms.isEmpty() ? word : forms.get(0);
    }

    /** The entries that a word may be a form of, the one with most meanings first: "eye" before "eyes". */
    private List<String> lookUpBaseForms(Form form) {
        if (!PLAIN_WORD.matcher(form.word()).matches()) {
            return List.of();
        }
        return lookUp(words -> {
            Map<String, Integer> meanings = new LinkedHashMap<>();
            for (String base : words.getMorphologicalProcessor().lookupAllBaseForms(form.pos(), form.word())) {
                var entry = words.getIndexWord(form.pos(), base);
                if (entry != null) {
                    meanings.put(base, entry.getSynsetOffsets().length);
                }
            }
            return meanings.keySet().stream()
                    .sorted(Comparator.comparing(meanings::get, Comparator.reverseOrder()))
                    .toList();
        });
    }

    private List<Sense> lookUpSenses(String noun) {
        return lookUp(words -> {
            var entry = words.getIndexWord(POS.NOUN, noun);
            List<Sense> found = new ArrayList<>();
            for (var synset : entry == null ? List.<Synset>of() : entry.getSenses()) {
                found.add(sense(noun, synset));
            }
            return List.copyOf(found);
        });
    }

    private static Sense sense(String noun, Synset synset) throws JWNLException {
        List<String> adjectives = new ArrayList<>();
        for (var pointer : synset.getPointers(PointerType.ATTRIBUTE)) {
            adjectives.add(lowerCase(pointer.getTargetSynset().getWords().get(0)));
        }
        List<String> derived = new ArrayList<>();
        for (var pointer : synset.getPointers(PointerType.DERIVATION)) {
            if (pointer.getSource() instanceof Word source
                    && lowerCase(source).equals(noun)
                    && pointer.getTarget() instanceof Word target) {
                derived.add(lowerCase(target));
            }
        }
        return new Sense(
                synset.getOffset(),
                synset.getLexFileName(),
                synset.getWords().stream().map(WordNet::lowerCase).toList(),
                synset.getGloss().replaceFirst(";.*", "").strip(),
                List.copyOf(adjectives),
                List.copyOf(derived));
    }

    private static String lowerCase(Word word) {
        return word.getLemma().toLowerCase(Locale.ROOT);
    }

    private synchronized <T> T lookUp(Lookup<T> lookup) {
        try {
            return lookup.in(dictionary);
        } catch (JWNLException e) {
            throw new IllegalStateException("WordNet cannot be read", e);
        }
    }
}
