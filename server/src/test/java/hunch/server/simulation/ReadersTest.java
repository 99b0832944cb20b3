package hunch.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.engine.match.View;
import hunch.engine.opinionmatch.Opinion;
import hunch.engine.opinionmatch.Reading;
import hunch.engine.opinionmatch.Span;
import hunch.server.game.BlindRule;
import hunch.server.input.TextFile;
import hunch.server.protocol.ServerMessage;
import hunch.server.study.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadersTest {
    private static final String TRUTH = """
            {"text": "Hi. The zoom is big and slow", "opinions": [
              {"feature": {"start": 8, "end": 11}, "words": [{"start": 16, "end": 19}], "polarity": "negative"},
              {"feature": {"start": 8, "end": 12}, "words": [{"start": 24, "end": 28}], "polarity": "negative"}]}""";
    private static final List<Span> TOKENS = List.of(
            new Span(0, 3), new Span(4, 8), new Span(9, 11), new Span(12, 15), new Span(16, 19), new Span(20, 24));
    private static final Reading RIGHT = new Reading(List.of(
            new Opinion(Optional.of(TOKENS.get(1)), List.of(TOKENS.get(3), TOKENS.get(5)), Opinion.Polarity.NEGATIVE)));

    @TempDir
    Path folder;

    @Test
    void anHonestPlayerGivesTheTruthInWholeTokensAsOftenAsItsAccuracySays() throws IOException {
        assertThat(Collections.frequency(readings(Strategy.Temper.HONEST), RIGHT))
                .isBetween(760, 840);
    }

    @Test
    void colludersAllSayTheSameAndSpammersDoNot() throws IOException {
        assertThat(Set.copyOf(readings(Strategy.Temper.COLLUDER))).hasSize(1).doesNotContain(RIGHT);
        assertThat(Set.copyOf(readings(Strategy.Temper.SPAMMER))).hasSizeGreaterThan(50);
    }

    @Test
    void aTruthWithASpanOutsideItsTextIsRefused() {
        assertThatThrownBy(() -> truth(TRUTH.replace("28", "29")))
                .hasMessageContainingAll("line 1", "outside the text");
    }

    private Truth truth(String content) throws IOException {
        return Truth.read(TextFile.at(Files.writeString(folder.resolve("truth.jsonl"), content)));
    }

    private List<Object> readings(Strategy.Temper temper) throws IOException {
        var readers = Readers.of(truth(TRUTH), 0.8, BlindRule.FIRST_WORD);
        var view = new View(
                View.Stage.PLAYING,
                1,
                8,
                0,
                0,
                List.of(),
                List.of(Map.of("text", "The zoom is big and slow", "tokens", TOKENS)),
                List.of(),
                List.of("lock"),
                Optional.empty());
        var state = new ServerMessage.State(
                "",
                "",
                "",
                Study.Material.REVIEWS,
                "",
                Optional.empty(),
                List.of(),
                view,
                Optional.empty(),
                Optional.empty(),
                false);
        var random = new Random(1);
        return Stream.generate(() -> readers.play(state, temper, random).value())
                .limit(1_000)
                .toList();
    }
}
