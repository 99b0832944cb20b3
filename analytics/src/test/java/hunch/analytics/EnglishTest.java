package hunch.analytics;

import static hunch.analytics.Samples.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.analytics.text.SentenceSplitter;
import hunch.analytics.text.Token;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnglishTest {

    @Test
    void sentencesKeepTheirPlaceInTextWithOddSpacing() {
        String text = "  The zoom is great.\tThe flash  is weak!\r\nPros\nIt runs over\nthe line.";

        assertThat(ENGLISH.splitter().split(text))
                .extracting(range -> range.in(text))
                .containsExactly("The zoom is great.", "The flash  is weak!", "Pros", "It runs over\nthe line.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"word ", "x", "👩‍👩‍👧"})
    void anEndlessSentenceIsCutIntoBoundedWholePieces(String unit) {
        String text = unit.repeat(2000);

        var pieces = ENGLISH.splitter().split(text).stream()
                .map(range -> range.in(text))
                .toList();

        assertThat(pieces)
                .allSatisfy(piece -> assertThat(piece)
                        .hasSizeLessThanOrEqualTo(SentenceSplitter.MOST_CHARACTERS)
                        .startsWith(unit.strip())
                        .endsWith(unit.strip()));
        assertThat(String.join("", pieces).replace(" ", "")).isEqualTo(text.replace(" ", ""));
    }

    @Test
    void noTokenCutsAVisibleCharacterAndEmojiComeOffWords() {
        assertThat(ENGLISH.tagger()
                        .tag("😍😍 the cafe\u0301 zoom...isn't great👩‍👩‍👧")
                        .tokens())
                .extracting(Token::text)
                .containsExactly("😍", "😍", "the", "cafe\u0301", "zoom", "...", "isn't", "great", "👩‍👩‍👧");
    }

    @Test
    void tokensOfRandomTextAreInOrderAndHoldEverythingVisible() {
        var random = new Random(1);
        var units = List.of(
                "a", "Zo", " ", "\t", "'", "-", ".", "3", "\u0301", "\u200d", "😍", "👩‍👩‍👧", "\u00a0", "電", "🇵🇹");
        for (int i = 0; i < 2000; i++) {
            String text = Stream.generate(() -> units.get(random.nextInt(units.size())))
                    .limit(12)
                    .collect(Collectors.joining());
            var tokens = ENGLISH.tagger().tag(text).tokens();

            assertThat(tokens.stream()
                            .map(Token::text)
                            .collect(Collectors.joining())
                            .replaceAll("[\\s\\p{Z}]", ""))
                    .isEqualTo(text.replaceAll("[\\s\\p{Z}]", ""));
        }
    }

    @Test
    void lemmasComeFromWordNetWithoutManglingWordsThatLookPlural() {
        assertThat(ENGLISH.tagger().tag("The batteries and the lens died").tokens())
                .extracting(Token::lemma)
                .containsExactly("the", "battery", "and", "the", "lens", "die");
    }
}
