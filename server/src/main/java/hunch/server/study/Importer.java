package hunch.server.study;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hunch.analytics.English;
import hunch.analytics.feature.FeatureMethod;
import hunch.analytics.feature.FeatureProfiler;
import hunch.engine.featureguess.Words;
import hunch.server.account.Account;
import hunch.server.game.FeatureCard;
import hunch.server.game.Games;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import hunch.server.problem.Problems;
import hunch.server.storage.Database;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** Makes a file's rows into a study's problems, all or none. It blocks, and runs one import at a time. */
public final class Importer {
    private static final int ROWS_PER_BATCH = 1_000;
    private static final int MOST_TITLE_CHARACTERS = 60;
    private static final int MOST_FEATURES = 60;

    /** The title and {@code rehearsal} apply to a study that is new. */
    public record Request(String study, Optional<String> title, boolean rehearsal, TextFile file) {}

    /** What an import added. All are 0 for a file that the study has had before. */
    public record Added(Study study, int rows, int passages, int features) {}

    private final Database database;
    private final English english;
    private final Games games;

    public Importer(Database database, English english, Games games) {
        this.database = database;
        this.english = english;
        this.games = games;
    }

    public Added add(Account account, Request request) {
        return database.write(handle -> add(handle, account, request));
    }

    /** Adds the listed demo study to a database that has no study at all. */
    public void addDemoIfEmpty(Account owner) throws IOException {
        if (!database.read(handle -> Studies.openTo(handle, owner)).isEmpty()) {
            return;
        }
        var copy = Files.createTempFile("hunch-demo", ".txt");
        try (var reviews = requireNonNull(Importer.class.getResourceAsStream("demo-reviews.txt"))) {
            Files.copy(reviews, copy, StandardCopyOption.REPLACE_EXISTING);
            var request = new Request("demo", Optional.of("Camera reviews"), false, TextFile.at(copy));
            database.write(handle ->
                    Studies.setListed(handle, add(handle, owner, request).study(), true));
        } finally {
            Files.delete(copy);
        }
    }

    private Added add(Handle handle, Account account, Request request) {
        var study = study(handle, account, request);
        if (!Studies.noteImport(handle, study, digest(request.file()))) {
            return new Added(study, 0, 0, 0);
        }
        int rowsBefore = StudyRows.count(handle, study.id());
        var known = Problems.byDigest(handle, study.id(), games.opinionMatch().name());
        int passagesBefore = known.size();
        int rowsAfter = request.file().read(rows -> addRows(handle, study, rows, rowsBefore, known));
        if (known.isEmpty()) {
            throw Rejection.badInput(
                    request.file().name() + " holds no words to play with; name the right column with --text-column");
        }
        return new Added(study, rowsAfter - rowsBefore, known.size() - passagesBefore, addFeatures(handle, study));
    }

    private static Study study(Handle handle, Account account, Request request) {
        String title = request.title().orElse(request.study()).strip();
        var existing = Studies.find(handle, request.study());
        if (existing.isEmpty()) {
            if (request.title().isPresent()
                    && (title.isEmpty()
                            || title.length() > MOST_TITLE_CHARACTERS
                            || title.chars().anyMatch(Character::isISOControl))) {
                throw Rejection.badInput("A title is one line of 1 to " + MOST_TITLE_CHARACTERS + " characters.");
            }
            return Studies.create(handle, request.study(), title, account, request.rehearsal());
        }
        if (!existing.get().isOpenTo(account)) {
            throw new Rejection(409, "name-taken", "Someone else has a study called \"" + request.study() + "\".");
        }
        if (request.rehearsal() && !existing.get().rehearsal()) {
            throw new Rejection(
                    409,
                    "not-a-rehearsal",
                    "\"" + request.study() + "\" is a real study; give the rehearsal another name.");
        }
        return existing.get();
    }

    /** Returns the study's last ordinal. */
    private int addRows(Handle handle, Study study, Iterator<Row> rows, int lastOrdinal, Map<Long, Long> known) {
        String game = games.opinionMatch().name();
        var cutter = new PassageCutter(english.splitter());
        int ordinal = lastOrdinal;
        while (rows.hasNext()) {
            List<StudyRows.Stored> stored = new ArrayList<>();
            List<Problems.Stored> problems = new ArrayList<>();
            while (rows.hasNext() && stored.size() < ROWS_PER_BATCH) {
                var row = rows.next();
                List<StudyRows.Placed> placed = new ArrayList<>();
                for (var cut : cutter.cut(row.text())) {
                    String content = Json.write(cut.passage());
                    long id = known.computeIfAbsent(Ids.of(content), unknown -> {
                        var problem = new Problems.Stored(Ids.next(), content);
                        problems.add(problem);
                        return problem.id();
                    });
                    placed.add(new StudyRows.Placed(cut.start(), id));
                }
                ordinal++;
                stored.add(new StudyRows.Stored(
                        ordinal,
                        row.id().orElse(String.valueOf(ordinal)),
                        row.text(),
                        Json.write(row.fields()),
                        placed));
            }
            StudyRows.insert(handle, study, stored);
            Problems.insert(handle, study.id(), game, problems);
        }
        return ordinal;
    }

    /** Adds the mined features that the house can hint at. Those already there stay, with their votes. */
    private int addFeatures(Handle handle, Study study) {
        var game = games.featureGuess();
        // The guesser can see the title, so what it names is no secret.
        Set<String> taken = new HashSet<>();
        Words.of(study.title()).forEach(word -> taken.addAll(english.wordNet().baseForms(word)));
        Problems.contents(handle, study.id(), game.name())
                .forEach(content -> taken.addAll(
                        Json.read(content, FeatureCard.class).asFeature().names()));
        var sentences = english.sentences(StudyRows.sample(handle, study.id()).iterator());
        var features = FeatureMethod.JUDGED.find(sentences, english.wordNet()).stream()
                .limit(MOST_FEATURES)
                .toList();
        var problems = new FeatureProfiler(english.wordNet())
                .profile(features, sentences).stream()
                        .filter(profile -> profile.feature().names().stream()
                                .allMatch(name -> Collections.disjoint(
                                        taken, english.wordNet().baseForms(name))))
                        .map(game::card)
                        .filter(card -> !card.hints().isEmpty())
                        .map(card -> new Problems.Stored(Ids.next(), Json.write(card)))
                        .toList();
        Problems.insert(handle, study.id(), game.name(), problems);
        return problems.size();
    }

    private static String digest(TextFile file) {
        var digest = Secrets.sha256();
        digest.update(file.textColumn().orElse("").getBytes(UTF_8));
        try (var bytes = new DigestInputStream(Files.newInputStream(file.path()), digest)) {
            bytes.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
