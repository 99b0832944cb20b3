import module java.base;

import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTagFormat;
import opennlp.tools.postag.ThreadSafePOSTaggerME;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.sentdetect.ThreadSafeSentenceDetectorME;
import opennlp.tools.tokenize.ThreadSafeTokenizerME;
import opennlp.tools.tokenize.TokenizerModel;

/** Splits, tokenises and tags a file's lines on every core, and prints how many tags that made. */
void main(String[] arguments) throws IOException {
    var splitter = new ThreadSafeSentenceDetectorME(new SentenceModel(model("sentence")));
    var tokenizer = new ThreadSafeTokenizerME(new TokenizerModel(model("tokens")));
    var tagger = new ThreadSafePOSTaggerME(new POSModel(model("pos")), POSTagFormat.UD);
    IO.println(Files.readAllLines(Path.of(arguments[0])).parallelStream()
            .flatMap(line -> Stream.of(splitter.sentDetect(line)))
            .mapToInt(sentence -> tagger.tag(tokenizer.tokenize(sentence)).length)
            .sum());
}

InputStream model(String kind) {
    return ClassLoader.getSystemResourceAsStream("opennlp-en-ud-ewt-" + kind + "-1.3-2.5.4.bin");
}
