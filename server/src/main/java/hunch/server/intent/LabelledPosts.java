package hunch.server.intent;

import hunch.analytics.English;
import hunch.analytics.intent.Example;
import hunch.analytics.intent.Post;
import hunch.server.input.Row;
import hunch.server.input.TextFile;
import hunch.server.platform.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads posts with a "label" column. */
public final class LabelledPosts {
    /** Training holds every post in memory. */
    private static final int MOST_POSTS = 100_000;

    private LabelledPosts() {}

    public static List<Example> read(TextFile file, English english) {
        return file.read(rows -> {
            List<Example> examples = new ArrayList<>();
            rows.forEachRemaining(row -> {
                boolean intent = labelOf(file, row)
                        .orElseThrow(() -> file.badLine(
                                row.line(), "the post has no \"label\", which is 1 for intent and 0 for none"));
                if (row.text().isBlank()) {
                    throw file.badLine(row.line(), "the post is empty");
                }
                if (examples.size() == MOST_POSTS) {
                    throw file.badLine(row.line(), "the limit for training is " + MOST_POSTS + " posts");
                }
                examples.add(new Example(new Post(english, row.text()), intent));
            });
            return examples;
        });
    }

    /** Empty if the row has none. */
    public static Optional<Boolean> labelOf(TextFile file, Row row) {
        return row.fields()
                .propertyStream()
                .filter(field -> field.getKey().strip().equalsIgnoreCase("label"))
                .findFirst()
                .map(field -> field.getValue().asText("").strip())
                .filter(label -> !label.isEmpty())
                .map(label -> {
                    if (!label.matches("(?i)[01]([.,]0+)?|true|false|yes|no")) {
                        throw file.badLine(
                                row.line(),
                                "the label " + Json.write(label.replaceFirst("(?s)(.{30}).+", "$1…"))
                                        + " is unknown; use 1 for intent and 0 for none");
                    }
                    return label.matches("(?i)1.*|true|yes");
                });
    }
}
