package hunch.server.insight;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import hunch.analytics.English;
import hunch.analytics.feature.Feature;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.summary.Summariser;
import hunch.analytics.summary.Summary;
import hunch.analytics.teaching.Teaching;
import hunch.analytics.text.Sentence;
import hunch.engine.featureguess.FeatureGuess;
import hunch.server.game.FeatureCard;
import hunch.server.mining.Answers;
import hunch.server.mining.Miners;
import hunch.server.mining.Mining;
import hunch.server.mining.StudyMiner;
import hunch.server.platform.Json;
import hunch.server.problem.Problems;
import hunch.server.study.StudyRows;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Works out studies' summaries, and keeps the last few while nothing that they rest on changes. It blocks. */
public final class StudyInsights {
    private static final int PAGE = 1_000;
    private static final int MOST_KEPT = 3;
    private static final Duration KEPT_FOR = Duration.ofMinutes(10);

    /** What a picture was drawn from. */
    private record Basis(int rows, int mined, int model, Answers answers, List<Feature> named, List<Feature> dropped) {}

    private record Picture(Basis basis, Summary summary, Teaching teaching) {}

    private record Sample(int rows, List<Sentence> sentences) {}

    /** Which excerpts are wanted. The search is for text in any letter case. */
    record Filter(Optional<String> feature, Optional<Polarity> polarity, String search, int most) {}

    private final English english;
    private final Miners miners;
    private final Mining mining;
    private final Cache<Long, Picture> pictures = Caffeine.newBuilder()
            .maximumSize(MOST_KEPT)
            .expireAfterAccess(KEPT_FOR)
            .scheduler(Scheduler.systemScheduler())
            .build();
    private final Cache<Long, Sample> samples = Caffeine.newBuilder()
            .maximumSize(1)
            .expireAfterAccess(KEPT_FOR)
            .scheduler(Scheduler.systemScheduler())
            .build();

    public StudyInsights(English english, Miners miners, Mining mining) {
        this.english = english;
        this.miners = miners;
        this.mining = mining;
    }

    Insights insights(Handle handle, long studyId) {
        return Insights.of(fresh(handle, studyId).summary());
    }

    /** From the picture that was last shown, so that they add up to its bars. */
    Insights.Excerpts excerpts(Handle handle, long studyId, Filter filter) {
        var picture = Optional.ofNullable(pictures.getIfPresent(studyId)).orElseGet(() -> fresh(handle, studyId));
        String search = filter.search().toLowerCase(Locale.ROOT);
        var found = picture.summary().topics().stream()
                .filter(topic -> filter.feature().map(topic.name()::equals).orElse(true))
                .flatMap(topic -> topic.quotes().stream().map(quote -> Map.entry(topic, quote)))
                .filter(each -> filter.polarity()
                                .map(each.getValue().opinion().polarity()::equals)
                                .orElse(true)
                        && each.getValue().text().toLowerCase(Locale.ROOT).contains(search))
                .toList();
        return new Insights.Excerpts(
                found.size(),
                found.stream()
                        .limit(filter.most())
                        .map(each -> Insights.Excerpt.of(each.getKey(), each.getValue(), picture.teaching()))
                        .toList());
    }

    List<LexiconLine> lexicon(Handle handle, long studyId) {
        var picture = fresh(handle, studyId);
        int rows = picture.basis().rows();
        var sample = Optional.ofNullable(samples.getIfPresent(studyId))
                .filter(kept -> kept.rows() == rows)
                .orElseGet(() -> new Sample(
                        rows,
                        english.sentences(StudyRows.sample(handle, studyId).iterator())));
        samples.put(studyId, sample);
        return LexiconLine.of(picture.summary()
                .lexicon(english, sample.sentences(), picture.basis().answers().pairs()));
    }

    private Picture fresh(Handle handle, long studyId) {
        var miner = miners.fresh(handle, studyId);
        var status = mining.status(handle, studyId);
        var cards = Problems.all(handle, studyId, FeatureGuess.NAME).stream()
                .collect(Collectors.partitioningBy(Problems.Stored::dropped));
        var basis = new Basis(
                status.rows(),
                status.mined(),
                miner.model().checksum(),
                miner.answers(),
                features(cards.getOrDefault(false, List.of()), origin -> origin == FeatureCard.Origin.EDITED),
                features(cards.getOrDefault(true, List.of()), origin -> origin != FeatureCard.Origin.MERGED));
        var picture = Optional.ofNullable(pictures.getIfPresent(studyId))
                .filter(kept -> kept.basis().equals(basis))
                .orElseGet(() -> new Picture(
                        basis, summarise(handle, miner).summary(basis.named(), basis.dropped()), miner.teaching()));
        pictures.put(studyId, picture);
        return picture;
    }

    private static List<Feature> features(List<Problems.Stored> cards, Predicate<FeatureCard.Origin> wanted) {
        return cards.stream()
                .map(card -> Json.read(card.content(), FeatureCard.class))
                .filter(card -> wanted.test(card.origin()))
                .map(FeatureCard::asFeature)
                .toList();
    }

    private Summariser summarise(Handle handle, StudyMiner miner) {
        var summariser = new Summariser(english.wordNet(), miner.teaching(), Integer.MAX_VALUE);
        for (var rows = StudyRows.after(handle, miner.studyId(), 0, PAGE);
                !rows.isEmpty();
                rows = StudyRows.after(handle, miner.studyId(), rows.getLast().ordinal(), PAGE)) {
            miner.readSoFar(handle, rows)
                    .forEach(read -> read.opinions()
                            .forEach(supported -> summariser.add(
                                    read.row().id(), read.row().text(), supported.opinion(), supported.verified())));
        }
        return summariser;
    }
}
