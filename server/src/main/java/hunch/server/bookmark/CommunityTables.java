package hunch.server.bookmark;

import hunch.analytics.recommendation.Community;
import hunch.analytics.recommendation.Save;
import hunch.server.input.Field;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import java.util.Optional;

/** Reads a community from tables. Each file has the column "user" as its text. */
public final class CommunityTables {
    public static final String USER = "user";

    private final Field itemColumn = new Field("item", "item[ _-]?id|url|page");
    private final Field titleColumn = new Field("title", "page[ _-]?title");
    private final Field tagsColumn = new Field("tags", "tag");
    private final Field contactColumn = new Field("contact", "(contact|friend|follows|followed|followee)[ _-]?(id)?");

    public Community read(TextFile saves, Optional<TextFile> contacts) {
        var community = new Community.Builder();
        saves.forEach(row -> community.save(
                user(saves, row),
                new Save(itemColumn.required(saves, row), titleColumn.text(row), tagsColumn.list(row))));
        contacts.ifPresent(
                file -> file.forEach(row -> community.follow(user(file, row), contactColumn.required(file, row))));
        return community.build();
    }

    private static String user(TextFile file, Row row) {
        if (row.text().isBlank()) {
            throw file.badLine(row.line(), "the column \"" + USER + "\" is empty");
        }
        return row.text().strip();
    }
}
