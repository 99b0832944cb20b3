package hunch.server.mining;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hunch.analytics.learned.Model;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.teaching.Teaching;
import hunch.analytics.text.WordNet;
import hunch.engine.featureguess.Hint;
import hunch.engine.model.Game;
import hunch.server.platform.Errands;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/** Keeps each busy study's miner at hand. It blocks, and takes its handle from the caller, who has one already. */
public final class Miners {
    private static final int MOST_STUDIES = 20;

    private record Passage(int model, String text) {}

    private final Cache<Passage, List<Judgement>> passages =
            Caffeine.newBuilder().maximumSize(10_000).build();
    private final Supplier<Model> base;
    private final Consumer<Long> forgetting;
    private final WordNet wordNet;
    private final Game<Hint> hintGame;
    private final Cache<Long, StudyMiner> miners =
            Caffeine.newBuilder().maximumSize(MOST_STUDIES).build();

    /** A study's model is {@code base} until it has a better one. */
    public Miners(Supplier<Model> base, WordNet wordNet, Game<Hint> hintGame, Errands errands) {
        forgetting = errands.everywhere("forget-miner", Long.class, miners::invalidate);
        this.base = base;
        this.wordNet = wordNet;
        this.hintGame = hintGame;
    }

    /** It may lack the latest answers. */
    public StudyMiner of(Handle handle, long studyId) {
        return miners.get(
                studyId,
                _ -> with(
                        handle, studyId, Training.adoptedModel(handle, studyId).orElseGet(base)));
    }

    /** With every answer that has been accepted. */
    public StudyMiner fresh(Handle handle, long studyId) {
        var fresh = with(handle, studyId, of(handle, studyId).model());
        // A retraining may have ended meanwhile.
        miners.asMap()
                .computeIfPresent(
                        studyId,
                        (_, held) -> held.model().checksum() == fresh.model().checksum() ? fresh : held);
        return fresh;
    }

    /** How the house reads a passage. */
    public Function<String, List<Judgement>> house(Handle handle, long studyId) {
        var miner = of(handle, studyId);
        return text -> miner.teaching()
                .correct(text, passages.get(new Passage(miner.model().checksum(), text), _ -> miner.uncorrected(text)));
    }

    Model base() {
        return base.get();
    }

    void forget(long studyId) {
        forgetting.accept(studyId);
    }

    private StudyMiner with(Handle handle, long studyId, Model model) {
        var answers = Answers.of(handle, studyId, hintGame);
        return new StudyMiner(studyId, model, answers, new Teaching(wordNet, answers.pairs()));
    }
}
