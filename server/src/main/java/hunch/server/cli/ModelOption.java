package hunch.server.cli;

import hunch.analytics.file.ModelFile;
import hunch.analytics.learned.Model;
import hunch.server.input.TextFile;
import hunch.server.platform.Rejection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The option that names a model file. */
public final class ModelOption {
    @Option(
            names = "--model",
            paramLabel = "FILE",
            description = "A model from \"hunch train\", in place of the built-in one.")
    Optional<Path> path = Optional.empty();

    public Model load() {
        return path.map(file -> read(file, Model::of)).orElseGet(Model::builtIn);
    }

    static <M> M read(Path file, Function<byte[], M> parser) {
        try (var bytes = Files.newInputStream(file)) {
            return parser.apply(bytes.readNBytes(ModelFile.MOST_BYTES));
        } catch (ModelFile.UnreadableException e) {
            throw Rejection.badInput(file + " cannot be used: " + e.getMessage());
        } catch (IOException e) {
            throw TextFile.unreadable(file.toString(), e);
        }
    }
}
