package hunch.analytics.text;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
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

    /**
     * An adjective, by its commonest meaning.
     *
     * @param attributes the nouns that it is a value of, as "heavy" is of weight
     */
    public record Adjective(List<String> synonyms, List<String> antonyms, List<String> attributes) {}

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

    private final LoadingCache<String, Adjective> adjectives = Caffeine.newBuilder()
            .maximumSize(CACHED_WORDS)
            .executor(Runnable::run)
            .build(this::lookUpAdjective);

    private final LoadingCache<Form, List<Long>> lineages = Caffeine.newBuilder()
            .maximumSize(CACHED_WORDS)
            .executor(Runnable::run)
            .build(this::lookUpLineage);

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

    /** Whether it is a form of any entry. */
    public boolean knows(String word) {
        return POS.getAllPOS().stream()
                .anyMatch(pos -> !baseForms.get(new Form(word, pos)).isEmpty());
    }

    public boolean isAdjective(String word) {
        return !baseForms.get(new Form(word, POS.ADJECTIVE)).isEmpty();
    }

    boolean isOnly(POS only, String word) {
        return !baseForms.get(new Form(word, only)).isEmpty()
                && POS.getAllPOS().stream()
                        .allMatch(pos -> pos == only
                                || baseForms.get(new Form(word, pos)).isEmpty());
    }

    /** The meanings of a noun or noun phrase, commonest first. */
    public List<Sense> senses(String noun) {
        return senses.get(noun);
    }

    /** The ids of a noun's or verb's commonest meaning and of all that it is a kind of, the widest first. */
    public List<Long> lineage(String lemma, Tag tag) {
        return lineages.get(new Form(lemma, tag == Tag.VERB ? POS.VERB : POS.NOUN));
    }

    public Adjective adjective(String word) {
        return adjectives.get(word);
    }

    /** Those of its commonest meanings, as a noun if it is one. */
    public List<String> definitions(String word) {
        return lookUp(words -> {
            var entry = Arrays.stream(words.lookupAllIndexWords(word).getIndexWordArray())
                    .filter(found -> !word.contains(" ") || found.getLemma().contains(" "))
                    .max(Comparator.comparing((IndexWord found) -> found.getPOS() == POS.NOUN)
                            .thenComparingInt(found -> found.getSynsetOffsets().length));
            List<String> definitions = new ArrayList<>();
            for (var synset : entry.map(IndexWord::getSenses).orElse(List.of())) {
                definitions.add(definitionOf(synset));
            }
            return definitions.stream().limit(2).toList();
        });
    }

    /** The definitions and examples of all its nouns and verbs: a sample of English about everything. */
    public List<String> glosses() {
        return lookUp(words -> {
            List<String> glosses = new ArrayList<>();
            for (var pos : List.of(POS.NOUN, POS.VERB)) {
                words.getSynsetIterator(pos).forEachRemaining(synset -> glosses.add(synset.getGloss()));
            }
            return glosses;
        });
    }

    private Adjective lookUpAdjective(String word) {
        return lookUp(words -> {
            var entry = PLAIN_WORD.matcher(word).matches() ? words.getIndexWord(POS.ADJECTIVE, word) : null;
            if (entry == null) {
                return new Adjective(List.of(), List.of(), List.of());
            }
            // The library loads this list on get, but not on getFirst.
            var meaning = entry.getSenses().get(0);
            var similar = targets(List.of(meaning), PointerType.SIMILAR_TO);
            // Only the head of a cluster has antonyms and attributes.
            var heads = meaning.getPointers(PointerType.ANTONYM).isEmpty() ? similar : List.of(meaning);
            return new Adjective(
                    wordsOf(Stream.concat(Stream.of(meaning), similar.stream()).toList()),
                    wordsOf(targets(heads, PointerType.ANTONYM)),
                    wordsOf(targets(heads, PointerType.ATTRIBUTE)));
        });
    }

    private List<Long> lookUpLineage(Form form) {
        return lookUp(words -> {
            var entry = PLAIN_WORD.matcher(form.word()).matches() ? words.getIndexWord(form.pos(), form.word()) : null;
            List<Long> path = new ArrayList<>();
            var above = entry == null
                    ? List.<Synset>of()
                    : List.of(entry.getSenses().get(0));
            // A few verbs are each other's hypernyms.
            while (!above.isEmpty() && !path.contains(above.getFirst().getOffset())) {
                path.addFirst(above.getFirst().getOffset());
                var meaning = above.subList(0, 1);
                above = Stream.concat(
                                targets(meaning, PointerType.HYPERNYM).stream(),
                                targets(meaning, PointerType.INSTANCE_HYPERNYM).stream())
                        .toList();
            }
            return List.copyOf(path);
        });
    }

    private static List<Synset> targets(List<Synset> synsets, PointerType type) throws JWNLException {
        List<Synset> targets = new ArrayList<>();
        for (var synset : synsets) {
            for (var pointer : synset.getPointers(type)) {
                targets.add(pointer.getTargetSynset());
            }
        }
        return targets;
    }

    private static List<String> wordsOf(List<Synset> synsets) {
        return synsets.stream()
                .flatMap(synset -> synset.getWords().stream())
                .map(WordNet::lowerCase)
                .distinct()
                .toList();
    }

    private String lemma(String word, POS pos) {
        var forms = baseForms.get(new Form(word, pos));
        return forms.isEmpty() ? word : forms.getFirst();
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
            adjectives.add(lowerCase(pointer.getTargetSynset().getWords().getFirst()));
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
                definitionOf(synset),
                List.copyOf(adjectives),
                List.copyOf(derived));
    }

    private static String definitionOf(Synset synset) {
        return synset.getGloss().replaceFirst(";.*", "").strip();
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
