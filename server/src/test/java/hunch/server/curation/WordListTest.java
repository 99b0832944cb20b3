package hunch.server.curation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordListTest {
    @Test
    void numbersBulletsAndDefinitionsAreLeftOut() {
        assertThat(WordList.parse(
                        Stream.of("1. river - a large stream, of water", "- harbour = port", "x-ray, ice cap")))
                .containsExactly(
                        new Cards.Naming("river", List.of()),
                        new Cards.Naming("harbour", List.of("port")),
                        new Cards.Naming("x-ray", List.of()),
                        new Cards.Naming("ice cap", List.of()));
    }
}
