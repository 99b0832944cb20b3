package hunch.server.intake;

import static java.util.Objects.requireNonNull;

import hunch.analytics.English;
import hunch.analytics.text.Offence;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.OpinionMatch;
import hunch.engine.opinionmatch.Reading;
import hunch.server.account.Account;
import hunch.server.annotation.Annotations;
import hunch.server.curation.Cards;
import hunch.server.curation.WordList;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.intent.PostImport;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.problem.Problems;
import hunch.server.storage.Database;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import hunch.server.study.StudyRows;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Makes a file's rows into a study's problems, all or none. It blocks, and runs one import at a time. */
public final class Importer {
    private static final int ROWS_PER_BATCH = 1_000;
    /** The rest of the time goes to mining the features. */
    private static final double SHARE_FOR_ROWS = 0.85;

    /** The title and {@code rehearsal} apply to a study that is new. {@code gold} says whether the file's marks are the right answers. */
    public record Order(
            String study,
            Optional<String> title,
            Optional<String> kind,
            Optional<Boolean> rehearsal,
            Optional<Boolean> gold,
            Optional<TextFile.Options> file) {}

    /** What an import added, with the passages that it gave gold answers. All are 0 for a file that the study has had before. */
    public record Added(int rows, int passages, int gold, int features) {}

    record Result(long studyId, Added added) {}

    private final Database database;
    private final English english;
    private final Cards cards;

    public Importer(Database database, English english, Cards cards) {
        this.database = database;
        this.english = english;
        this.cards = cards;
    }

    /** Adds the listed demo studies to a database that has no study at all. */
    public Account addDemoIfEmpty(Account owner) {
        try {
            if (database.read(Studies::ids).isEmpty()) {
                addDemo(owner);
            }
            return owner;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void addDemo(Account owner) throws IOException {
        var reviews = copyOf("demo-reviews.txt");
        var pages = copyOf("demo-pages.tsv");
        try {
            database.write(handle -> List.of(
                    add(
                            handle,
                            Studies.create(
                                    handle, "demo", "Camera reviews", Study.Material.REVIEWS, owner, true, false),
                            TextFile.at(reviews),
                            Optional.empty(),
                            _ -> {}),
                    PageImport.add(
                            handle,
                            Studies.create(
                                    handle, "demo-pages", "Web pages", Study.Material.BOOKMARKS, owner, true, false),
                            TextFile.at(pages))));
        } finally {
            Files.delete(reviews);
            Files.delete(pages);
        }
    }

    private static Path copyOf(String resource) throws IOException {
        try (var bytes = requireNonNull(Importer.class.getResourceAsStream(resource))) {
            return Files.write(Files.createTempFile("hunch", resource), bytes.readAllBytes());
        }
    }

    /** {@code onProgress} is told the share that is done, and may throw to stop the import. */
    Result add(Account account, Order order, TextFile file, DoubleConsumer onProgress) {
        var kind = Arrays.stream(Study.Material.values())
                .filter(each -> Json.name(each).equalsIgnoreCase(order.kind().orElse("reviews")))
                .findFirst()
                .orElseThrow(() -> Rejection.badInput("The kinds of file are reviews, features, posts and bookmarks."));
        return database.write(handle -> {
            var study = study(handle, account, order, kind);
            var added = switch (kind) {
                case REVIEWS -> add(handle, study, file, order.gold(), onProgress);
                case POSTS -> addPosts(handle, study, file, order.gold().orElse(!study.rehearsal()), onProgress);
                case BOOKMARKS -> PageImport.add(handle, study, file);
                case FEATURES -> new Added(0, 0, 0, cards.addAll(handle, study, WordList.read(file)));
            };
            onProgress.accept(1);
            return new Result(study.id(), added);
        });
    }

    private static Study study(Handle handle, Account account, Order order, Study.Material kind) {
        boolean rehearsal = order.rehearsal().orElse(false);
        var study = Studies.find(handle, order.study(), account)
                .orElseGet(() -> Studies.create(
                        handle, order.study(), order.title().orElse(order.study()), kind, account, false, rehearsal));
        if (kind != study.kind() && !(kind.isOfOpinions() && study.kind().isOfOpinions())) {
            throw Rejection.badInput("\"" + order.study() + "\" is a study of " + Json.name(study.kind())
                    + ", and cannot take " + Json.name(kind) + ". Give the right --kind, or another name.");
        }
        if (rehearsal && !study.rehearsal()) {
            throw new Rejection(
                    409,
                    "not-a-rehearsal",
                    "\"" + order.study() + "\" is a real study; give the rehearsal another name.");
        }
        return study;
    }

    private Added add(
            Handle handle, Study study, TextFile file, Optional<Boolean> wantsGold, DoubleConsumer onProgress) {
        var survey = Survey.of(file, wantsGold, study.rehearsal(), () -> onProgress.accept(0));
        if (!Studies.noteImport(handle, study, survey.digest())) {
            return new Added(0, 0, 0, 0);
        }
        var filling = new Filling(handle, study, row -> survey.isGold() ? Survey.goldOf(file, row) : Optional.empty());
        int passagesBefore = filling.known.size();
        file.read(rows -> {
            for (int done = 0; rows.hasNext(); done += ROWS_PER_BATCH) {
                onProgress.accept(SHARE_FOR_ROWS * done / survey.rows());
                filling.addBatch(rows);
            }
            return filling;
        });
        if (filling.known.isEmpty()) {
            throw Rejection.badInput(
                    file.name() + " holds no words to play with; name the right column with --text-column");
        }
        onProgress.accept(SHARE_FOR_ROWS);
        int features = cards.mine(handle, study);
        // Last, since it locks problems that may be in play.
        Problems.setGold(handle, filling.gold);
        return new Added(survey.rows(), filling.known.size() - passagesBefore, filling.gold.size(), features);
    }

    private static Added addPosts(Handle handle, Study study, TextFile file, boolean gold, DoubleConsumer onProgress) {
        var survey = Survey.of(file, Optional.of(false), study.rehearsal(), () -> onProgress.accept(0));
        if (!Studies.noteImport(handle, study, survey.digest())) {
            return new Added(0, 0, 0, 0);
        }
        var taken = new PostImport(new Offence())
                .add(handle, study, file, gold, rows -> onProgress.accept((double) rows / survey.rows()));
        return new Added(survey.rows(), taken.posts(), taken.gold(), 0);
    }

    /** One file's rows on their way into a study. */
    private final class Filling {
        final Map<Long, Long> known;
        /** By problem. Where equal passages are marked differently, the first stands. */
        final Map<Long, List<Opinion>> gold = new HashMap<>();

        private final Handle handle;
        private final Study study;
        private final Function<Row, Optional<List<Opinion>>> goldOf;
        private final PassageCutter cutter = new PassageCutter(english.splitter());
        private int ordinal;

        Filling(Handle handle, Study study, Function<Row, Optional<List<Opinion>>> goldOf) {
            this.handle = handle;
            this.study = study;
            this.goldOf = goldOf;
            known = Problems.byDigest(handle, study.id(), OpinionMatch.GAME.name());
            ordinal = StudyRows.count(handle, study.id());
        }

        void addBatch(Iterator<Row> rows) {
            List<StudyRows.Stored> stored = new ArrayList<>();
            Map<Long, String> contents = new LinkedHashMap<>();
            while (rows.hasNext() && stored.size() < ROWS_PER_BATCH) {
                stored.add(place(rows.next(), contents));
            }
            StudyRows.insert(handle, study, stored);
            Problems.insert(handle, study.id(), OpinionMatch.GAME.name(), contents);
        }

        /** Adds the passages that are new to {@code contents}. */
        private StudyRows.Stored place(Row row, Map<Long, String> contents) {
            var opinions = goldOf.apply(row);
            List<StudyRows.Placed> placed = new ArrayList<>();
            for (var cut : cutter.cut(row.text(), opinions.orElse(List.of()))) {
                String content = Json.write(cut.passage());
                long id = known.computeIfAbsent(Ids.of(content), _ -> {
                    long added = Ids.next();
                    contents.put(added, content);
                    return added;
                });
                placed.add(new StudyRows.Placed(cut.start(), id));
                opinions.ifPresent(_ -> gold.putIfAbsent(id, new Reading(cut.opinions()).answers()));
            }
            ordinal++;
            return new StudyRows.Stored(
                    ordinal,
                    row.id().orElse(String.valueOf(ordinal)),
                    row.text(),
                    Json.write(Annotations.ownColumns(row, opinions.isPresent())),
                    placed);
        }
    }
}
