package hunch.server.cli;

import hunch.server.input.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A file of texts, and the options that say how to read it. */
final class FileOptions {
    @Parameters(
            paramLabel = "FILE",
            description =
                    "Plain text with one text a line, CSV, TSV, xlsx, JSON, JSON Lines or an annotated format; gzipped or not.")
    Path path;

    @Option(
            names = "--text-column",
            paramLabel = "C",
            description = "The column that holds the text, if it is not found by itself.")
    Optional<String> textColumn = Optional.empty();

    @Option(
            names = "--input-format",
            paramLabel = "F",
            description = "text, csv, tsv, xlsx, json, jsonl, semeval or aste, if the file's name does not say.")
    Optional<TextFile.Format> format = Optional.empty();

    @Option(names = "--encoding", paramLabel = "E", description = "The file's encoding. The default is UTF-8.")
    Optional<String> encoding = Optional.empty();

    @Option(names = "--sheet", paramLabel = "S", description = "The sheet of a workbook that has several.")
    Optional<String> sheet = Optional.empty();

    TextFile.Options options() {
        return new TextFile.Options(format, textColumn, encoding, sheet);
    }

    TextFile file() {
        return new TextFile(path, path.toString(), options());
    }

    /** For reading more than once, which a pipe allows only through a copy. */
    TextFile rereadable() throws IOException {
        if (!Files.exists(path) || Files.isRegularFile(path) || Files.isDirectory(path)) {
            return file();
        }
        var copy = Files.createTempFile("hunch-input", "");
        copy.toFile().deleteOnExit();
        try (var in = Files.newInputStream(path);
                var out = Files.newOutputStream(copy)) {
            in.transferTo(out);
        }
        return new TextFile(copy, path.toString(), options());
    }
}
