package hunch.analytics.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/** Tags the distinct sentences of some texts on every core. Repeats are dropped, as they would inflate counts. */
public final class Corpus {
    private static final int TEXTS_PER_BATCH = 256;

    private final SentenceSplitter splitter;
    private final Tagger tagger;

    public Corpus(SentenceSplitter splitter, Tagger tagger) {
        this.splitter = splitter;
        this.tagger = tagger;
    }

    /** Hands over the sentences in order, on the caller's thread, holding only a batch of them at a time. */
    public void forEachSentence(Iterator<String> texts, Consumer<Sentence> consumer) {
        Set<UUID> seen = new HashSet<>();
        while (texts.hasNext()) {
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
                    .toList();
            fresh.parallelStream().map(tagger::tag).toList().forEach(consumer);
        }
    }
}
