package hunch.server.cli;

import hunch.server.input.TextFile;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that say how to read a table whose columns have set names. */
final class TableOptions {
    @Option(names = "--encoding", paramLabel = "E", description = "The file's encoding. The default is UTF-8.")
    Optional<String> encoding = Optional.empty();

    @Option(names = "--sheet", paramLabel = "S", description = "The sheet of a workbook that has several.")
    Optional<String> sheet = Optional.empty();

    /** Its rows have this column as their text. */
    TextFile file(Path path, String column) {
        return new TextFile(
                path, path.toString(), new TextFile.Options(Optional.empty(), Optional.of(column), encoding, sheet));
    }
}
