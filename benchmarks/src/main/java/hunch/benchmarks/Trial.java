package hunch.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.analytics.evaluation.Score;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Judgement;
import hunch.engine.opinionmatch.Reading;
import hunch.server.interchange.Offsets;
import hunch.server.platform.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rehearsal study of annotated sentences, whose marks the server is not told. */
record Trial(Rehearsal server, String study, List<AnnotatedText> truth, Path file) {
    static Trial of(Rehearsal server, String study, List<AnnotatedText> truth) throws IOException {
        var file = server.file(truth);
        server.run("import", file, "--study", study, "--rehearsal");
        return new Trial(server, study, truth, file);
    }

    /** Returns the simulation's summary. */
    JsonNode simulate(Object... options) {
        return server.run(
                        Stream.concat(Stream.of("simulate", "--study", study, "--truth", file), Arrays.stream(options))
                                .toArray())
                .getFirst();
    }

    List<JsonNode> export(Object... options) {
        return server.run(Stream.concat(Stream.of("export", "--study", study), Arrays.stream(options))
                .toArray());
    }

    /** Of the export with these options, by feature and polarity. */
    Score score(Object... options) {
        var harvest = export(options);
        Function<Judgement, List<Object>> key = opinion -> List.of(opinion.feature(), opinion.polarity());
        return IntStream.range(0, truth.size())
                .mapToObj(row -> Score.of(
                        Offsets.judgements(
                                        Json.parse(harvest.get(row), Reading.class).opinions().stream(),
                                        truth.get(row).text())
                                .map(key),
                        truth.get(row).opinions().stream().map(key)))
                .reduce(Score.NONE, Score::plus);
    }
}
