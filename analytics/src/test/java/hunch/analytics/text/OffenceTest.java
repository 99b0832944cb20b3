package hunch.analytics.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OffenceTest {
    private static final Offence OFFENCE = new Offence();

    @ParameterizedTest
    @ValueSource(strings = {"shit", "you wanker", "shiiiit", "a s s", "bigfucker", "blow job", "it is asssss"})
    void swearingIsSpottedThoughDisguised(String text) {
        assertThat(OFFENCE.isIn(List.of(text.split(" ")))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scunthorpe",
                "class pass",
                "as good as new",
                "rubber screw",
                "hard on the eyes",
                "niggling",
                "cocktail",
                "it sucks power",
                "shiitake",
                "pen is blue",
                "analogue"
            })
    void everydayWordsAreNot(String text) {
        assertThat(OFFENCE.isIn(List.of(text.split(" ")))).isFalse();
    }
}
