package hunch.server.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import hunch.engine.opinionmatch.Opinion;
import hunch.server.annotation.Annotations;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * What a first reading of a file finds, before anything is written.
 *
 * @param digest of what it holds, however that was saved
 * @param isGold whether its marks are to be taken for the right answers
 */
record Survey(int rows, String digest, boolean isGold) {
    /**
     * Unless the request says, marks are gold where there are any, with two exceptions: the miner's own output, and a
     * rehearsal's list of opinions, which is there for the simulated players.
     */
    static Survey of(TextFile file, Optional<Boolean> gold, boolean rehearsal, Runnable onRow) {
        return file.read(rows -> {
            var digest = Secrets.sha256();
            int count = 0;
            boolean marked = false;
            boolean mined = false;
            for (; rows.hasNext(); count++) {
                var row = rows.next();
                onRow.run();
                var opinions = gold.orElse(!rehearsal || Annotations.isVouchedFor(row))
                        ? goldOf(file, row)
                        : Optional.<List<Opinion>>empty();
                marked |= opinions.filter(found -> !found.isEmpty() || gold.isPresent())
                        .isPresent();
                mined |= Annotations.isMined(row);
                // A table's numbers are strings, and its header may change its case.
                digest.update(Json.write(List.of(
                                row.id().orElse(""),
                                row.text(),
                                row.fields()
                                        .valueStream()
                                        .map(value -> value.isValueNode() ? value.asText() : value)
                                        .toList(),
                                opinions))
                        .getBytes(UTF_8));
            }
            if (gold.orElse(false) && !marked) {
                throw Rejection.badInput(file.name() + " marks no opinions to take as gold");
            }
            return new Survey(count, HexFormat.of().formatHex(digest.digest()), gold.orElse(marked && !mined));
        });
    }

    static Optional<List<Opinion>> goldOf(TextFile file, Row row) {
        try {
            return Annotations.opinions(file, row);
        } catch (Rejection e) {
            throw new Rejection(
                    400,
                    "bad-gold",
                    e.getMessage().replaceFirst("\\.$", "") + "; with --no-gold the texts go in without their marks");
        }
    }
}
