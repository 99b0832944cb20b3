package hunch.server.harvest;

import hunch.analytics.English;
import hunch.server.platform.Json;
import hunch.server.problem.Acceptance;
import hunch.server.quality.Quality;
import hunch.server.study.Study;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The README of a Hugging Face dataset: its method, τ, agreement and counts. */
final class DatasetCard {

    private final Study study;
    private final Acceptance acceptance;
    private final English english;
    private final Map<String, Integer> counts = new TreeMap<>(Map.of("Opinions", 0, "Rows", 0));

    DatasetCard(Study study, Acceptance acceptance, English english) {
        this.study = study;
        this.acceptance = acceptance;
        this.english = english;
    }

    void count(OpinionExport.Annotated row) {
        Stream.concat(
                        Stream.of("Rows", "Rows, " + Json.name(row.status())),
                        row.opinions().stream()
                                .flatMap(
                                        opinion -> Stream.of("Opinions", "Opinions, " + Json.name(opinion.polarity()))))
                .forEach(what -> counts.merge(what, 1, Integer::sum));
        counts.merge("Rows with gold", row.gold() ? 1 : 0, Integer::sum);
    }

    String write(Handle handle) {
        var quality = Quality.of(handle, study.id(), english);
        return String.format(
                Locale.ROOT,
                """
            ---
            pretty_name: %s
            task_categories: [token-classification]
            tags: [aspect-based-sentiment-analysis, hunch]
            configs:
              - config_name: default
                data_files: [{split: train, path: data/train.jsonl}]
            dataset_info:
              features:
                - {name: id, dtype: string}
                - {name: text, dtype: string}
                - name: opinions
                  list:
                    - name: feature
                      struct: [{name: start, dtype: int64}, {name: end, dtype: int64}, {name: text, dtype: string}]
                    - name: words
                      list: [{name: start, dtype: int64}, {name: end, dtype: int64}, {name: text, dtype: string}]
                    - {name: polarity, dtype: string}
                    - {name: support, dtype: int64}
                    - {name: confidence, dtype: float64}
                - {name: status, dtype: string}
                - {name: gold, dtype: bool}
                - {name: rehearsal, dtype: bool}
            ---

            # %s

            Texts with the opinions that they hold: the feature judged, the words that judge it, and the polarity.%s

            ## Method

            Players of OpinionMatch, on a Hunch server, marked each passage unseen by their partner. An answer's support is
            the number of people who gave it and had it confirmed by another. An answer was accepted at a support of τ = %d%s.
            Rows marked `gold` have answers that the researcher gave. Offsets count Unicode code points, and a null feature is
            one that is only implied. A row whose `status` is `unsettled` may hold opinions that are not listed.

            ## Counts

            | What | How many |
            | --- | --- |
            %s
            ## Agreement

            Over each feature that any player marked, with its polarity or its absence as the label. Spotted cheaters are left out.

            | Measure | Value |
            | --- | --- |
            | Players | %d, of whom %d were spotted as not reading |
            | Votes | %d, on %d units |
            | Krippendorff's α | %s |
            | Cohen's κ | %s |
            | Pairs of votes that match | %s |
            | The same for the best rule that never reads | %s |
            """,
                Json.write(study.title()),
                study.title().replaceAll("[\\\\`*_\\[\\]<>&#!|]", "\\\\$0"),
                study.rehearsal() ? "\n\n**This is a rehearsal: its answers may come from simulated players.**" : "",
                acceptance.threshold(),
                acceptance
                        .leastConfidence()
                        .map(
                                least -> " and a confidence of " + least
                                        + ",\nwhich weighs each player by their reliability (Dawid-Skene) and leaves out spotted cheaters")
                        .orElse(", by the plain count"),
                counts.entrySet().stream()
                        .map(count -> "| " + count.getKey() + " | " + count.getValue() + " |\n")
                        .collect(Collectors.joining()),
                quality.players(),
                quality.spotted(),
                quality.votes(),
                quality.units(),
                shown(quality.alpha()),
                shown(quality.kappa()),
                shown(quality.agreement()),
                shown(quality.blind().stream().findFirst().map(Quality.Blind::wins)));
    }

    private static String shown(Optional<Double> figure) {
        return figure.map(String::valueOf).orElse("too few votes");
    }
}
