package hunch.analytics.learned;

import static java.util.Objects.requireNonNull;

import hunch.analytics.file.ModelFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/** What training produces, and its file. */
public final class Model {
    private static final ModelFile FILE = new ModelFile("opinion", 1);

    private static final class BuiltIn {
        static final Model MODEL = load();

        private static Model load() {
            try (var in = requireNonNull(Model.class.getResourceAsStream("built-in.model"))) {
                return of(in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    final Tone tone;
    final Network network;
    /** The one style that a model adapted to somebody's data mines in. */
    final Optional<Style> style;

    private final String origin;
    private final int checksum;

    private Model(Tone tone, Network network, Optional<Style> style, String origin, int checksum) {
        this.checksum = checksum;
        this.tone = tone;
        this.network = network;
        this.style = style;
        this.origin = origin;
    }

    /** Passes a trained network through its file, so that it mines exactly as it will when that is read. */
    static Model of(Tone tone, Network network, Optional<Style> style, String origin) {
        return of(new Model(tone, network, style, origin, 0).bytes());
    }

    public static Model builtIn() {
        return BuiltIn.MODEL;
    }

    /** What it was trained on. */
    public String origin() {
        return origin;
    }

    /** Tells this model from any other. */
    public int checksum() {
        return checksum;
    }

    /** Throws {@link ModelFile.UnreadableException} if the file cannot be used. */
    public static Model of(byte[] file) {
        return FILE.read(file, (bytes, checksum) -> {
            var style = Optional.of((int) bytes.get())
                    .filter(ordinal -> ordinal >= 0)
                    .map(ordinal -> Style.values()[ordinal]);
            String origin = ModelFile.readText(bytes);
            var model = new Model(Tone.read(bytes), new Network(0), style, origin, checksum);
            model.network.parameters.read(bytes);
            return model;
        });
    }

    public byte[] bytes() {
        return FILE.write(data -> {
            data.writeByte(style.map(Style::ordinal).orElse(-1));
            ModelFile.writeText(data, origin);
            tone.write(data);
            network.parameters.write(data);
        });
    }
}
