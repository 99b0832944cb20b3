package hunch.server.mining;

import static java.util.Objects.requireNonNull;

import hunch.analytics.learned.LearnedMiner;
import hunch.analytics.learned.Model;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.teaching.Teaching;
import hunch.server.platform.Json;
import hunch.server.study.StudyRows;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;

/** A study's model and its accepted answers, at one moment. */
public record StudyMiner(long studyId, Model model, Answers answers, Teaching teaching) {
    private static final double DOUBT_OF_SILENCE = 0.3;

    /** A row with its opinions, mined or accepted. */
    public record Read(StudyRows.Stored row, List<Answers.Supported> opinions) {}

    /** Those of the rows that have been mined, or that people have answered. */
    public List<Read> readSoFar(Handle handle, List<StudyRows.Stored> rows) {
        var stored = stored(handle, rows);
        return rows.stream()
                .map(row -> read(row, stored.getOrDefault(row.ordinal(), List.of())))
                .toList();
    }

    /** Mines now whichever of the rows the model has not reached. */
    public List<Read> readAll(Handle handle, List<StudyRows.Stored> rows) {
        int reached = MinedRows.reached(handle, studyId, model.checksum());
        var stored = stored(handle, rows);
        return rows.parallelStream()
                .map(row -> read(
                        row,
                        row.ordinal() <= reached ? requireNonNull(stored.get(row.ordinal())) : uncorrected(row.text())))
                .toList();
    }

    /** The doubt of a passage is that of its least sure opinion. Where none is found, the miner may well have missed one. */
    MinedRows.Read mine(StudyRows.Stored row) {
        var opinions = uncorrected(row.text());
        var byStart = new TreeMap<Integer, Long>();
        row.passages().forEach(placed -> byStart.put(placed.start(), placed.problem()));
        Map<Long, Double> doubts = new HashMap<>();
        for (var opinion : opinions) {
            Optional.ofNullable(byStart.floorEntry(row.text().codePointCount(0, opinion.position())))
                    .ifPresent(passage -> doubts.merge(
                            passage.getValue(), 1 - opinion.confidence().orElse(0), Math::max));
        }
        return new MinedRows.Read(
                opinions,
                byStart.values().stream()
                        .map(problem -> new MinedRows.Doubt(
                                problem, Json.rounded(doubts.getOrDefault(problem, DOUBT_OF_SILENCE))))
                        .toList());
    }

    List<Judgement> uncorrected(String text) {
        return new LearnedMiner(model).mine(text);
    }

    private Map<Integer, List<Judgement>> stored(Handle handle, List<StudyRows.Stored> rows) {
        return MinedRows.between(
                handle, studyId, rows.getFirst().ordinal(), rows.getLast().ordinal());
    }

    private Read read(StudyRows.Stored row, List<Judgement> mined) {
        return new Read(row, answers.over(row, teaching.correct(row.text(), mined)));
    }
}
