package hunch.server.input;

import hunch.analytics.corpus.LineFormat;
import hunch.analytics.corpus.SemEval;
import hunch.server.interchange.AsteLines;
import hunch.server.interchange.SemEvalXml;
import java.io.Reader;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows of the annotated formats that are not JSON. */
final class AnnotatedRows {
    private AnnotatedRows() {}

    static Iterator<Row> semEval(TextFile file, Reader text) {
        var sentences = file.naming(() -> SemEval.sentences(text).iterator());
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return file.naming(sentences::hasNext);
            }

            @Override
            public Row next() {
                var sentence = file.naming(sentences::next);
                return new Row(
                        sentence.line(),
                        Optional.ofNullable(sentence.attributes().get("id")),
                        "",
                        sentence.text(),
                        file.naming(() -> SemEvalXml.fields(sentence)),
                        Optional.of(SemEvalXml.marks(sentence)));
            }
        };
    }

    static Iterator<Row> aste(TextFile file, Stream<Row> lines) {
        return lines.map(line -> {
                    var parsed = file.naming(() -> LineFormat.ASTE.read(line.text(), line.line()))
                            .orElseThrow();
                    return new Row(
                            line.line(),
                            Optional.empty(),
                            "",
                            parsed.text(),
                            line.fields(),
                            Optional.of(AsteLines.marks(parsed)));
                })
                .iterator();
    }
}
