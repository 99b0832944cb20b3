package hunch.analytics.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/** A kind of model file: a line that names it, its format, a checksum, and then the model. */
public record ModelFile(String kind, int format) {
    /** Far more than any model takes. */
    public static final int MOST_BYTES = 64 << 20;

    /** A file that is no such model, a damaged one, or one from a newer version. The message says which. */
    public static final class UnreadableException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        UnreadableException(String message) {
            super(message);
        }
    }

    public interface Writer {
        void write(DataOutputStream data) throws IOException;
    }

    public interface Reader<M> {
        M read(ByteBuffer content, int checksum);
    }

    public byte[] write(Writer writer) {
        var body = new ByteArrayOutputStream();
        try (var data = new DataOutputStream(body)) {
            writer.write(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] content = body.toByteArray();
        return ByteBuffer.allocate(magic().length + 2 * Integer.BYTES + content.length)
                .put(magic())
                .putInt(format)
                .putInt(checksum(ByteBuffer.wrap(content)))
                .put(content)
                .array();
    }

    public <M> M read(byte[] file, Reader<M> reader) {
        byte[] magic = magic();
        if (file.length < magic.length + 2 * Integer.BYTES
                || !Arrays.equals(file, 0, magic.length, magic, 0, magic.length)) {
            throw new UnreadableException("it is not a Hunch " + kind + " model");
        }
        var bytes = ByteBuffer.wrap(file).position(magic.length);
        int found = bytes.getInt();
        if (found > format) {
            throw new UnreadableException(
                    "it has format " + found + ", from a newer version of Hunch; this one reads format " + format);
        }
        int checksum = bytes.getInt();
        if (found < 1 || checksum != checksum(bytes.slice())) {
            throw new UnreadableException("it is damaged or cut short");
        }
        try {
            M model = reader.read(bytes, checksum);
            if (bytes.hasRemaining()) {
                throw new UnreadableException("it is of another shape than this version's models");
            }
            return model;
        } catch (BufferUnderflowException | IndexOutOfBoundsException _) {
            throw new UnreadableException("it is damaged or cut short");
        }
    }

    public static void writeText(DataOutputStream data, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        data.writeShort(bytes.length);
        data.write(bytes);
    }

    public static String readText(ByteBuffer content) {
        byte[] bytes = new byte[Short.toUnsignedInt(content.getShort())];
        content.get(bytes);
        return new String(bytes, UTF_8);
    }

    private byte[] magic() {
        return ("Hunch " + kind + " model\n").getBytes(UTF_8);
    }

    private static int checksum(ByteBuffer bytes) {
        var checksum = new CRC32();
        checksum.update(bytes);
        return (int) checksum.getValue();
    }
}
