package hunch.server.input;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;

/** One row of a file: its id if it has one, its text as it came, and its other columns. */
public record Row(Optional<String> id, String text, ObjectNode fields) {}
