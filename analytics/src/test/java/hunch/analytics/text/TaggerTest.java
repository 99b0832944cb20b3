package hunch.analytics.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTagFormat;
import opennlp.tools.postag.POSTaggerME;
import org.junit.jupiter.api.Test;

class TaggerTest {
    @Test
    void itsTagsAreThoseOfOpenNlpsBeamSearch() {
        var theirs = new POSTaggerME(Models.<POSModel>load("pos", POSModel::new), POSTagFormat.UD);
        var ours = new Tagger(new WordNet());
        var words = new ArrayList<>(
                List.of("The zoom is n't as great as I 'd hoped , but that battery lasts well and lights up fast ."
                        .split(" ")));
        var random = new Random(1);

        for (int round = 0; round < 200; round++, Collections.shuffle(words, random)) {
            String[] sentence = words.toArray(String[]::new);
            assertThat(ours.likeliestTags(sentence)).isEqualTo(theirs.tag(sentence));
        }
    }
}
