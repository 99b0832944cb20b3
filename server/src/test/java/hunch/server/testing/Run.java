package hunch.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.server.cli.Hunch;
import hunch.server.platform.Json;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/** One run of a command, in this process. */
public record Run(int status, String out, String err) {
    public static Run of(Object... words) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status =
                Hunch.run(out, err, Arrays.stream(words).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The output of a run that must have succeeded. */
    public List<JsonNode> lines() {
        assertThat(status).as(err).isZero();
        return out.lines().map(line -> Json.read(line, JsonNode.class)).toList();
    }

    /** The one line of a run that must have been refused as bad input. */
    public String refusal() {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1);
        return err;
    }
}
