package hunch.analytics.learned;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Gives each word of a sentence its vectors from several layers of all-MiniLM-L6-v2. Safe between threads. */
final class Encoder {
    static final int LAYER_WIDTH = 384;
    private static final int LAST_LAYER = 5;

    /** The grammar is in the first half of the layers, so the miner runs only those. */
    private static final List<Integer> EARLY_LAYERS = List.of(0, 1, 2);

    static final int WIDTH = EARLY_LAYERS.size() * LAYER_WIDTH;

    /** A value of this many bytes is one standard deviation. Bytes let a whole training set stay in memory. */
    static final float UNIT = 28;

    private static final WordPieces PIECES =
            new WordPieces(new String(resource("/all-minilm-l6-v2-q-tokenizer.json"), UTF_8));

    private static final class Early {
        static final Encoder ENCODER = new Encoder(EARLY_LAYERS);
    }

    private static final class Late {
        static final Encoder ENCODER = new Encoder(List.of(LAST_LAYER - 1, LAST_LAYER));
    }

    private final OrtEnvironment runtime = Runtimes.ONNX;
    private final List<String> outputs;
    private final OrtSession session;

    private Encoder(List<Integer> layers) {
        outputs = layers.stream()
                .map(layer -> layer == LAST_LAYER
                        ? "last_hidden_state"
                        : "/encoder/layer." + layer + "/output/LayerNorm/Add_1_output_0")
                .toList();
        try (var options = new OrtSession.SessionOptions()) {

            // Callers give each core a sentence of its own.
            options.setIntraOpNumThreads(1);
            session = runtime.createSession(OnnxFile.upTo(resource("/all-minilm-l6-v2-q.onnx"), outputs), options);
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Each is loaded when it is first wanted. */
    static Encoder ofEarlyLayers() {
        return Early.ENCODER;
    }

    static Encoder ofLastTwoLayers() {
        return Late.ENCODER;
    }

    byte[][] encode(List<String> forms) {
        var ids = LongStream.builder().add(WordPieces.START);
        int[] firstPiece = new int[forms.size() + 1];
        firstPiece[0] = 1;
        for (int word = 0; word < forms.size(); word++) {
            var own = PIECES.of(forms.get(word));
            own.forEach(ids::add);
            firstPiece[word + 1] = firstPiece[word] + own.size();
        }
        var layers = run(ids.add(WordPieces.END).build().toArray());
        byte[][] vectors = new byte[forms.size()][layers.size() * LAYER_WIDTH];
        for (int word = 0; word < forms.size(); word++) {
            for (int layer = 0; layer < layers.size(); layer++) {
                pool(layers.get(layer), firstPiece[word], firstPiece[word + 1], vectors[word], layer * LAYER_WIDTH);
            }
        }
        return vectors;
    }

    private List<float[]> run(long[] ids) {
        long[] ones = new long[ids.length];
        Arrays.fill(ones, 1);
        try (var input = OnnxTensor.createTensor(runtime, new long[][] {ids});
                var mask = OnnxTensor.createTensor(runtime, new long[][] {ones});
                var types = OnnxTensor.createTensor(runtime, new long[1][ids.length]);
                var result = session.run(Map.of("input_ids", input, "attention_mask", mask, "token_type_ids", types))) {
            return outputs.stream()
                    .map(name -> ((OnnxTensor) result.get(name).orElseThrow())
                            .getFloatBuffer()
                            .array())
                    .toList();
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The mean of a word's pieces, scaled so that every layer is as loud as the others. */
    private static void pool(float[] layer, int from, int to, byte[] vector, int offset) {
        float[] sum = Arrays.copyOfRange(layer, from * LAYER_WIDTH, (from + 1) * LAYER_WIDTH);
        for (int piece = from + 1; piece < to; piece++) {
            for (int i = 0; i < LAYER_WIDTH; i++) {
                sum[i] += layer[piece * LAYER_WIDTH + i];
            }
        }
        float squares = 0;
        for (float value : sum) {
            squares += value * value;
        }
        float scale = UNIT / (float) Math.sqrt(squares / LAYER_WIDTH);
        for (int i = 0; i < LAYER_WIDTH; i++) {
            vector[offset + i] = (byte) Math.clamp(Math.round(sum[i] * scale), -127, 127);
        }
    }

    private static byte[] resource(String name) {
        try (var in = requireNonNull(Encoder.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
