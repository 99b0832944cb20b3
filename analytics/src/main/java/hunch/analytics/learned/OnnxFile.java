package hunch.analytics.learned;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/** The little of ONNX's format, which is Protocol Buffers, that it takes to shorten a model. */
final class OnnxFile {
    /** The numbers of fields in onnx.proto. */
    private static final int MODEL_GRAPH = 7;

    private static final int GRAPH_NODE = 1;
    private static final int GRAPH_OUTPUT = 12;
    private static final int NODE_INPUT = 1;
    private static final int NODE_OUTPUT = 2;
    private static final int VALUE_NAME = 1;

    /** {@code whole} has its tag too. */
    private record Field(int number, ByteBuffer whole, ByteBuffer content) {}

    private OnnxFile() {}

    /** The model with these values as its outputs, and without the steps that they do not need. */
    static byte[] upTo(byte[] model, List<String> outputs) {
        var shortened = new ByteArrayOutputStream(model.length);
        for (var field : fields(ByteBuffer.wrap(model))) {
            shortened.writeBytes(
                    field.number() == MODEL_GRAPH
                            ? message(MODEL_GRAPH, shortened(field.content(), outputs))
                            : bytes(field.whole()));
        }
        return shortened.toByteArray();
    }

    /** Each node comes after those that it needs, so one pass from the end finds them all. */
    private static byte[][] shortened(ByteBuffer graph, List<String> outputs) {
        var needed = new HashSet<>(outputs);
        Deque<byte[]> kept = new ArrayDeque<>();
        for (var field : fields(graph).reversed()) {
            if (field.number() != GRAPH_NODE) {
                if (field.number() != GRAPH_OUTPUT) {
                    kept.push(bytes(field.whole()));
                }
            } else if (texts(field, NODE_OUTPUT).anyMatch(needed::contains)) {
                texts(field, NODE_INPUT).forEach(needed::add);
                kept.push(bytes(field.whole()));
            }
        }
        outputs.forEach(name -> kept.add(message(GRAPH_OUTPUT, message(VALUE_NAME, name.getBytes(UTF_8)))));
        return kept.toArray(byte[][]::new);
    }

    private static Stream<String> texts(Field message, int number) {
        return fields(message.content()).stream()
                .filter(field -> field.number() == number)
                .map(field -> new String(bytes(field.content()), UTF_8));
    }

    /** Models, graphs and nodes have only whole numbers and strings of bytes. */
    private static List<Field> fields(ByteBuffer message) {
        List<Field> fields = new ArrayList<>();
        for (var in = message.slice(); in.hasRemaining(); ) {
            int start = in.position();
            long tag = varint(in);
            long value = varint(in);
            int length = tag % 8 == 0 ? 0 : Math.toIntExact(value);
            fields.add(new Field(
                    (int) (tag / 8), in.slice(start, in.position() + length - start), in.slice(in.position(), length)));
            in.position(in.position() + length);
        }
        return fields;
    }

    private static long varint(ByteBuffer in) {
        byte low = in.get();
        return low >= 0 ? low : (low & 127) | varint(in) << 7;
    }

    private static byte[] varint(int value) {
        return value < 128 ? new byte[] {(byte) value} : joined(new byte[] {(byte) (value | 128)}, varint(value >> 7));
    }

    private static byte[] message(int field, byte[]... parts) {
        byte[] content = joined(parts);
        return joined(varint(8 * field + 2), varint(content.length), content);
    }

    private static byte[] joined(byte[]... parts) {
        var whole = ByteBuffer.allocate(
                Arrays.stream(parts).mapToInt(part -> part.length).sum());
        Arrays.stream(parts).forEach(whole::put);
        return whole.array();
    }

    private static byte[] bytes(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(buffer.position(), bytes);
        return bytes;
    }
}
