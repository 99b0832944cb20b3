package hunch.analytics.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.analytics.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineFormatTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "The zoom ring is too stiff####[([1, 2], [4, 5], 'NEG')]|zoom ring - too stiff",
                "It broke in a day####[([-1], [1, 4], 'NEG')]####Cameras|- broke in a day",
                "the keys feel great\t1,2 KEYBOARD#QUALITY 2 3,4|keys + great",
                "zoom[+2],size[-1][u]##a fine zoom , but it is huge .|zoom +"
            })
    void aLineIsReadInTheFormatThatItLooksLike(String line, String expected) {
        var text =
                LineFormat.startingWith(line).orElseThrow().read(List.of(line)).getFirst();

        assertThat(Samples.shown(text.text(), text.opinions())).containsExactly(expected);
    }

    @Test
    void aLineThatMarksAMissingWordIsNamed() {
        assertThatThrownBy(() -> LineFormat.ASTE.read(List.of("", "Good####[([3], [0], 'POS')]")))
                .hasMessageStartingWith("line 2");
    }
}
