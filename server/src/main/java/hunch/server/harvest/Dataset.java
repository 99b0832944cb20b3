package hunch.server.harvest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.server.platform.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jdbi.v3.core.Handle;

/** A Hugging Face dataset folder, zipped: the rows, and then a card that counts them. */
final class Dataset implements Encoder {
    private final ByteArrayOutputStream unsent = new ByteArrayOutputStream();
    private final ZipOutputStream zip = new ZipOutputStream(unsent);
    private final DatasetCard card;

    Dataset(DatasetCard card) {
        this.card = card;
    }

    @Override
    public byte[] start() {
        return write(Optional.of("data/train.jsonl"), "", false);
    }

    @Override
    public byte[] page(List<Export.Line> lines) {
        var rows = lines.stream().map(OpinionExport.Annotated.class::cast).toList();
        rows.forEach(card::count);
        return write(Optional.empty(), rows.stream().map(Dataset::line).collect(Collectors.joining()), false);
    }

    @Override
    public byte[] end(Handle handle) {
        return write(Optional.of("README.md"), card.write(handle), true);
    }

    /** It is made to be published, and the imported file's other columns may name the reviews' writers. */
    private static String line(OpinionExport.Annotated row) {
        return Json.write(Json.MAPPER.<ObjectNode>valueToTree(row).<ObjectNode>without("fields")) + "\n";
    }

    private byte[] write(Optional<String> newFile, String text, boolean last) {
        try {
            if (newFile.isPresent()) {
                zip.putNextEntry(new ZipEntry(newFile.get()));
            }
            zip.write(text.getBytes(UTF_8));
            if (last) {
                zip.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] bytes = unsent.toByteArray();
        unsent.reset();
        return bytes;
    }
}
