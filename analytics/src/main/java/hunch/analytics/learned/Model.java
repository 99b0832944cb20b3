package hunch.analytics.learned;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;

/** What training produces, and its file. */
public final class Model {
    /** Far more than any model takes. */
    public static final int MOST_BYTES = 64 << 20;

    private static final byte[] MAGIC = "Hunch opinion model\n".getBytes(UTF_8);
    private static final int FORMAT = 1;

    /** A file that is no model, a damaged one, or one from a newer version. The message says which. */
    public static final class UnreadableException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        UnreadableException(String message) {
            super(message);
        }
    }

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

    /** Throws {@link UnreadableException} if the file cannot be used. */
    public static Model of(byte[] file) {
        if (file.length < MAGIC.length + 2 * Integer.BYTES
                || !Arrays.equals(file, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new UnreadableException("it is not a Hunch opinion model");
        }
        var bytes = ByteBuffer.wrap(file).position(MAGIC.length);
        int format = bytes.getInt();
        if (format > FORMAT) {
            throw new UnreadableException(
                    "it has format " + format + ", from a newer version of Hunch; this one reads format " + FORMAT);
        }
        int checksum = bytes.getInt();
        if (format < 1 || checksum != checksum(bytes.slice())) {
            throw new UnreadableException("it is damaged or cut short");
        }
        try {
            var style = Optional.of((int) bytes.get())
                    .filter(ordinal -> ordinal >= 0)
                    .map(ordinal -> Style.values()[ordinal]);
            byte[] origin = new byte[Short.toUnsignedInt(bytes.getShort())];
            bytes.get(origin);
            var model = new Model(Tone.read(bytes), new Network(0), style, new String(origin, UTF_8), checksum);
            model.network.parameters.read(bytes);
            return model;
        } catch (BufferUnderflowException | IndexOutOfBoundsException _) {
            throw new UnreadableException("it is damaged or cut short");
        }
    }

    public byte[] bytes() {
        var body = new ByteArrayOutputStream();
        try (var data = new DataOutputStream(body)) {
            data.writeByte(style.map(Style::ordinal).orElse(-1));
            data.writeUTF(origin);
            tone.write(data);
            network.parameters.write(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] content = body.toByteArray();
        return ByteBuffer.allocate(MAGIC.length + 2 * Integer.BYTES + content.length)
                .put(MAGIC)
                .putInt(FORMAT)
                .putInt(checksum(ByteBuffer.wrap(content)))
                .put(content)
                .array();
    }

    private static int checksum(ByteBuffer bytes) {
        var checksum = new CRC32();
        checksum.update(bytes);
        return (int) checksum.getValue();
    }
}
