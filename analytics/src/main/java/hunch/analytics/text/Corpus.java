package hunch.analytics.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/** Tags the distinct sentences of some texts on every core. Repeats are dropped, as they would inflate counts. */
public final class Corpus {
    /** They are held in memory, so later ones are left out. The thesis had this many. */
    public static final int MOST_SENTENCES = 250_000;

    private static final int TEXTS_PER_BATCH = 2_000;

    private final SentenceSplitter splitter;
    private final Tagger tagger;

    public Corpus(SentenceSplitter splitter, Tagger tagger) {
        this.splitter = splitter;
        this.tagger = tagger;
    }

    /** In order. */
    public List<Sentence> sentences(Iterator<String> texts) {
        List<Sentence> tagged = new ArrayList<>();
        Set<UUID> seen = new HashSet<>();
        while (texts.hasNext() && tagged.size() < MOST_SENTENCES) {
            List<String> batch = new ArrayList<>();
            while (texts.hasNext() && batch.size() < TEXTS_PER_BATCH) {
                batch.add(texts.next());
            }
            var sentences = batch.parallelStream()
                    .flatMap(text -> splitter.split(text).stream().map(range -> range.in(text)))
                    .toList();
            var fresh = sentences.stream()
                    .filter(sentence -> seen.add(UUID.nameUUIDFromBytes(
                            sentence.toLowerCase(Locale.ROOT).getBytes(UTF_8))))
                    .limit(MOST_SENTENCES - tagged.size())
                    .toList();
            tagged.addAll(fresh.parallelStream().map(tagger::tag).toList());
        }
        return tagged;
    }
}
