package hunch.server.cli;

import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Miner;
import hunch.server.annotation.Annotations;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Mines a file's rows on every core, and hands them on in order. Only a few are in memory at a time. */
final class FileMining {
    private static final int ROWS_AHEAD_PER_CORE = 32;

    record Mined(String id, String text, List<Judgement> opinions) {}

    private final TextFile file;
    private int rows;
    private long characters;

    /** Reads the file through, so that a bad row is refused before anything is written. */
    FileMining(TextFile file) {
        this.file = file;
        file.read(all -> {
            all.forEachRemaining(row -> {
                Annotations.features(file, row);
                rows++;
                characters += row.text().length();
            });
            return rows;
        });
    }

    int rows() {
        return rows;
    }

    void run(Miner miner, DoubleConsumer onProgress, Consumer<Mined> onRow) {
        int cores = Runtime.getRuntime().availableProcessors();
        var threads = Executors.newFixedThreadPool(cores);
        try {
            file.read(all -> {
                Deque<CompletableFuture<Mined>> underWay = new ArrayDeque<>();
                long done = 0;
                for (int read = 0; all.hasNext() || !underWay.isEmpty(); ) {
                    while (all.hasNext() && underWay.size() < cores * ROWS_AHEAD_PER_CORE) {
                        var row = all.next();
                        int number = ++read;
                        underWay.add(CompletableFuture.supplyAsync(() -> mine(miner, row, number), threads));
                    }
                    var mined = underWay.remove().join();
                    onRow.accept(mined);
                    done += mined.text().length();
                    onProgress.accept((double) done / Math.max(1, characters));
                }
                return done;
            });
        } finally {
            threads.shutdownNow();
        }
    }

    private Mined mine(Miner miner, Row row, int number) {
        var opinions = Annotations.features(file, row)
                .map(features -> miner.judge(row.text(), features))
                .orElseGet(() -> miner.mine(row.text()));
        return new Mined(row.id().orElse(String.valueOf(number)), row.text(), opinions);
    }
}
