package hunch.server.cli;

import hunch.analytics.English;
import hunch.analytics.text.Sentence;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import java.util.List;

/** Some texts, from a file or from memory, for the methods that look at them all together. */
interface Texts {
    List<Sentence> sentences(English english);

    static Texts of(TextFile file) {
        return english -> file.read(
                rows -> english.sentences(Row.stream(rows).map(Row::text).iterator()));
    }
}
