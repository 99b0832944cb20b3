import module java.base;

import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import edu.stanford.nlp.util.PropertiesUtils;
import edu.stanford.nlp.util.logging.RedwoodConfiguration;

/** Tags and parses a file's lines on every core, and prints how many dependencies that made. */
void main(String[] arguments) throws IOException {
    RedwoodConfiguration.errorLevel().apply();
    var pipeline = new StanfordCoreNLP(PropertiesUtils.asProperties("annotators", "tokenize,pos,depparse"));
    IO.println(Files.readAllLines(Path.of(arguments[0])).parallelStream()
            .flatMap(line -> pipeline.processToCoreDocument(line).sentences().stream())
            .mapToInt(sentence -> sentence.dependencyParse().edgeCount())
            .sum());
}
