package hunch.analytics.summary;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.analytics.Samples;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.teaching.Teaching;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SummariserTest {
    private final Summariser summariser =
            new Summariser(Samples.ENGLISH.wordNet(), new Teaching(Samples.ENGLISH.wordNet(), List.of()), 10);

    @Test
    void formsSynonymsAndLongerNamesCountForOneFeature() {
        Stream.of("picture", "picture", "Pictures", "photo", "indoor picture")
                .forEach(name -> add("Sharp " + name, name, "Sharp", Polarity.POSITIVE, name.equals("photo")));
        add("Blurry picture", "picture", "Blurry", Polarity.NEGATIVE, false);

        assertThat(summariser.summary().topics()).singleElement().satisfies(topic -> {
            assertThat(topic.name()).isEqualTo("picture");
            assertThat(topic.bars())
                    .containsExactly(
                            new Summary.Bar(Polarity.POSITIVE, 5, 1), new Summary.Bar(Polarity.NEGATIVE, 1, 0));
            assertThat(topic.phrases()).extracting(Summary.Phrase::text).containsExactly("sharp", "blurry");
            assertThat(topic.quotes().getFirst().text()).isEqualTo("Sharp photo");
        });
    }

    @Test
    void aQuoteIsTheSentenceThatHoldsTheOpinion() {
        add("It came. The 3.5 zoom is slow! So there.", "zoom", "slow", Polarity.NEGATIVE, false);

        var quote = summariser.summary().topics().getFirst().quotes().getFirst();

        assertThat(quote.text()).isEqualTo("The 3.5 zoom is slow!");
        assertThat(Samples.shown(quote.text(), List.of(quote.opinion()))).containsExactly("zoom - slow");
    }

    private void add(String text, String feature, String words, Polarity polarity, boolean verified) {
        summariser.add("1", text, Samples.opinion(text, feature, words, polarity), verified);
    }
}
