package hunch.analytics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import net.sf.extjwnl.data.POS;
import opennlp.tools.ml.model.MaxentModel;
import opennlp.tools.postag.POSContextGenerator;
import opennlp.tools.postag.POSModel;

/** Gives a sentence its tokens, parts of speech and lemmas. Safe to share between threads. */
public final class Tagger {
    private final Tokenizer tokenizer = new Tokenizer();
    private final POSModel trained = Models.load("pos", POSModel::new);
    private final MaxentModel model = trained.getArtifact("pos.model");

    @SuppressWarnings("ThreadLocalUsage") // A process has one tagger.
    private final ThreadLocal<POSContextGenerator> contexts =
            ThreadLocal.withInitial(() -> trained.getFactory().getPOSContextGenerator(0));

    private final WordNet wordNet;

    public Tagger(WordNet wordNet) {
        this.wordNet = wordNet;
    }

    public List<Range> tokenize(String sentence) {
        return tokenizer.tokenize(sentence);
    }

    public Sentence tag(String sentence) {
        var ranges = tokenizer.tokenize(sentence);
        String[] words = ranges.stream().map(range -> range.in(sentence)).toArray(String[]::new);
        String[] tags = likeliestTags(words);
        List<Token> tokens = new ArrayList<>(words.length);
        for (int i = 0; i < words.length; i++) {
            String word = words[i].toLowerCase(Locale.ROOT);
            var tag = corrected(
                    word, Tag.parse(tags[i]), i > 0 && tokens.get(i - 1).tag() == Tag.DET);
            tokens.add(new Token(words[i], ranges.get(i), tag, wordNet.lemma(word, tag)));
        }
        return new Sentence(sentence, List.copyOf(tokens));
    }

    /** This model does not look at earlier tags, so OpenNLP's beam search finds the same ones in three times as long. */
    String[] likeliestTags(String[] words) {
        var context = contexts.get();
        String[] tags = new String[words.length];
        for (int at = 0; at < words.length; at++) {
            tags[at] = model.getBestOutcome(model.eval(context.getContext(at, words, tags, null)));
        }
        return tags;
    }

    /** The model guesses unknown words by their endings: it takes "microphone" for a pronoun, "blurry" for a noun. */
    private Tag corrected(String word, Tag tag, boolean afterDeterminer) {
        if (afterDeterminer && !tag.isNoun() && wordNet.isOnly(POS.NOUN, word)) {
            return Tag.NOUN;
        }
        boolean openClass = tag == Tag.NOUN || tag == Tag.VERB || tag == Tag.ADV;
        return openClass && wordNet.isOnly(POS.ADJECTIVE, word) ? Tag.ADJ : tag;
    }
}
