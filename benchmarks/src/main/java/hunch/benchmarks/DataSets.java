package hunch.benchmarks;

import hunch.analytics.opinion.AnnotatedText;
import hunch.server.annotation.Annotations;
import hunch.server.input.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The folder of public data sets that docs/model.md lists. */
final class DataSets {
    @CommandLine.Parameters(paramLabel = "DATA", description = "The folder of data sets.")
    Path folder;

    /** A file in one of the published formats. */
    List<AnnotatedText> read(String path) {
        return Annotations.read(TextFile.at(folder.resolve(path)));
    }

    List<AnnotatedText> aste(String set, String split) {
        return read("foa/aste-v2/" + set + "/" + split + "_triplets.txt");
    }

    List<String> lines(String path) {
        return TextFile.at(folder.resolve(path)).lines(Stream::toList);
    }
}
