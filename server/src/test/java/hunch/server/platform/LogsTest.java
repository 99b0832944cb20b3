package hunch.server.platform;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.Test;

class LogsTest {
    @Test
    void anEntryIsOneLineOfJsonWithoutSecrets() {
        String secret = Secrets.create();
        var entry = new LogRecord(Level.SEVERE, "jdbc:postgresql://db/hunch?password=tiger&user=a\nand " + secret);
        entry.setThrown(new IllegalStateException(secret));

        assertThat(Logs.line(entry)).hasLineCount(1).doesNotContain("tiger", secret);
        assertThat(Json.read(Logs.line(entry), JsonNode.class).get("level").asText())
                .isEqualTo("error");
    }
}
