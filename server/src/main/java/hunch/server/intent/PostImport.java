package hunch.server.intent;

import hunch.analytics.text.Offence;
import hunch.engine.buyornot.BuyOrNot;
import hunch.engine.buyornot.Call;
import hunch.engine.typing.Words;
import hunch.server.game.Passage;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.problem.Problems;
import hunch.server.study.Study;
import hunch.server.study.StudyRows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.Gatherers;
import org.jdbi.v3.core.Handle;

/** Makes a file's rows into a study's posts. It blocks. */
public record PostImport(Offence offence) {
    private static final int ROWS_PER_BATCH = 1_000;
    /** Players read a post whole. */
    private static final int MOST_CHARACTERS = 2_000;

    /** The posts that were new, and how many of those have a gold label. */
    public record Taken(int posts, int gold) {}

    /** With {@code gold}, a row's label is its right answer. Equal posts are one problem. */
    public Taken add(Handle handle, Study study, TextFile file, boolean gold, IntConsumer onRows) {
        var known = Problems.byDigest(handle, study.id(), BuyOrNot.GAME.name());
        int knownBefore = known.size();
        int rowsBefore = StudyRows.count(handle, study.id());
        var ordinal = new AtomicInteger(rowsBefore);
        Map<Long, List<Call>> labels = new HashMap<>();
        file.read(rows -> {
            Row.stream(rows).gather(Gatherers.windowFixed(ROWS_PER_BATCH)).forEach(batch -> {
                Map<Long, String> contents = new LinkedHashMap<>();
                Map<Long, Boolean> held = new HashMap<>();
                List<StudyRows.Stored> stored = new ArrayList<>();
                for (var row : batch) {
                    String content = contentOf(file, row);
                    long id = known.computeIfAbsent(Ids.of(content), _ -> {
                        long added = Ids.next();
                        contents.put(added, content);
                        held.put(added, offence.isUnfitForStrangers(Words.of(row.text())));
                        return added;
                    });
                    (gold ? goldOf(file, row) : Optional.<Boolean>empty())
                            .ifPresent(intent -> labels.putIfAbsent(id, List.of(Call.bare(intent))));
                    int number = ordinal.incrementAndGet();
                    stored.add(new StudyRows.Stored(
                            number,
                            row.id().orElse(String.valueOf(number)),
                            row.text(),
                            Json.write(row.fields()),
                            List.of(new StudyRows.Placed(0, id))));
                }
                StudyRows.insert(handle, study, stored);
                Problems.insert(handle, study.id(), BuyOrNot.GAME.name(), contents);
                Posts.add(handle, study.id(), held);
                onRows.accept(ordinal.get() - rowsBefore);
            });
            return ordinal;
        });
        // Gold would put a post in play, as a check.
        Posts.held(handle, study.id()).forEach(labels::remove);
        Problems.setGold(handle, labels);
        return new Taken(known.size() - knownBefore, labels.size());
    }

    private static String contentOf(TextFile file, Row row) {
        if (row.text().isBlank()) {
            throw file.badLine(row.line(), "the post is empty");
        }
        if (row.text().length() > MOST_CHARACTERS) {
            throw file.badLine(row.line(), "a post to be played has at most " + MOST_CHARACTERS + " characters");
        }
        return Json.write(new Passage(row.text(), ""));
    }

    private static Optional<Boolean> goldOf(TextFile file, Row row) {
        try {
            return LabelledPosts.labelOf(file, row);
        } catch (Rejection e) {
            throw new Rejection(
                    400, "bad-gold", e.getMessage() + "; with --no-gold the posts go in without their labels");
        }
    }
}
