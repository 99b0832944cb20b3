package hunch.server.cli;

import hunch.analytics.learned.Model;
import hunch.server.input.TextFile;
import hunch.server.platform.Rejection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The option that names a model file. */
public final class ModelOption {
    @Option(
            names = "--model",
            paramLabel = "FILE",
            description = "A model from \"hunch train\", in place of the built-in one.")
    Optional<Path> path = Optional.empty();

    public Model load() {
        return path.map(ModelOption::read).orElseGet(Model::builtIn);
    }

    private static Model read(Path file) {
        try (var bytes = Files.newInputStream(file)) {
            return Model.of(bytes.readNBytes(Model.MOST_BYTES));
        } catch (Model.UnreadableException e) {
            throw Rejection.badInput(file + " cannot be used: " + e.getMessage());
        } catch (IOException e) {
            throw TextFile.unreadable(file.toString(), e);
        }
    }
}
