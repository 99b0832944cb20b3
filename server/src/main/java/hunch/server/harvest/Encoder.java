package hunch.server.harvest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Turns an export's pages into the bytes of a file. */
interface Encoder {
    byte[] start();

    byte[] page(List<Export.Line> lines);

    byte[] end(Handle handle);

    /** Text with a start and an end, and a separator between its lines. */
    static Encoder text(String start, Function<Export.Line, String> each, String separator, String end) {
        return new Encoder() {
            private boolean begun;

            @Override
            public byte[] start() {
                return start.getBytes(UTF_8);
            }

            @Override
            public byte[] page(List<Export.Line> lines) {
                var text = new StringBuilder();
                for (var line : lines) {
                    text.append(begun ? separator : "").append(each.apply(line));
                    begun = true;
                }
                return text.toString().getBytes(UTF_8);
            }

            @Override
            public byte[] end(Handle handle) {
                return end.getBytes(UTF_8);
            }
        };
    }
}
