package hunch.analytics.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Loads OpenNLP's models from the class path. Its constructors that take a language would download them. */
final class Models {
    interface Parser<M> {
        M parse(InputStream in) throws IOException;
    }

    private Models() {}

    static <M> M load(String kind, Parser<M> parser) {
        String name = "/opennlp-en-ud-ewt-" + kind + "-1.3-2.5.4.bin";
        try (var in = requireNonNull(Models.class.getResourceAsStream(name), name)) {
            return parser.parse(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
