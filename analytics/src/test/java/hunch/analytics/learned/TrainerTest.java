package hunch.analytics.learned;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.analytics.Samples;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Polarity;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrainerTest {
    @Test
    void anAdaptedModelCarriesWhatItLearnedToOtherSentencesAndIsTheSameEachTime() {
        var texts = Stream.of("sauce", "soup", "crust", "salad", "curry", "bread", "rice", "stew")
                .flatMap(food -> Stream.of("The %s is sick.", "Their %s was sick!", "Sick %s here.")
                        .map(pattern -> pattern.replace("%s", food))
                        .map(text -> new AnnotatedText(
                                text,
                                List.of(Samples.opinion(
                                        text, food, text.startsWith("S") ? "Sick" : "sick", Polarity.POSITIVE)))))
                .toList();
        String unseen = "The pasta is sick.";

        var model = new Trainer(_ -> {}).adapt(Model.builtIn(), texts, "slang");

        assertThat(Samples.shown(unseen, new LearnedMiner(Model.builtIn()).mine(unseen)))
                .doesNotContain("pasta + sick");
        assertThat(Samples.shown(unseen, new LearnedMiner(Model.of(model.bytes())).mine(unseen)))
                .containsExactly("pasta + sick");
        assertThat(new Trainer(_ -> {}).adapt(Model.builtIn(), texts, "slang").checksum())
                .isEqualTo(model.checksum());
    }
}
