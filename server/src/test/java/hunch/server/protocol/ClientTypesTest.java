package hunch.server.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import hunch.engine.extraction.Tally;
import hunch.engine.featureguess.Hint;
import hunch.engine.opinionmatch.Reading;
import hunch.server.harvest.Harvest;
import hunch.server.insight.Insights;
import hunch.server.insight.Report;
import hunch.server.mining.Mining;
import hunch.server.platform.Replies;
import hunch.server.study.StudyRoutes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClientTypesTest {
    private static final String REWRITE =
            "./mvnw test -pl server -am -Dtest=ClientTypesTest -Dsurefire.failIfNoSpecifiedTests=false -Drewrite";
    private static final Path CLIENT_TYPES = Path.of("../web-client/src/protocol/types.ts");

    @Test
    void theClientHasTheServersTypes() throws IOException {
        String types = "// Written from the server's records by ClientTypesTest. Do not edit.\n\n"
                + TypeScript.of(
                        ClientMessage.class,
                        ServerMessage.class,
                        Reading.class,
                        Hint.class,
                        Tally.class,
                        StudyRoutes.Invitation.class,
                        StudyRoutes.Overview.class,
                        Harvest.class,
                        Report.class,
                        Insights.Excerpts.class,
                        Mining.MiningStatus.class,
                        Replies.Failure.class);
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(CLIENT_TYPES, types);
        }

        assertThat(CLIENT_TYPES).as("to bring it up to date, run " + REWRITE).hasContent(types);
    }

    @Test
    void theProtocolPageNamesEveryMessage() throws IOException {
        var types = Stream.of(ClientMessage.class, ServerMessage.class)
                .flatMap(family -> Arrays.stream(family.getPermittedSubclasses()))
                .map(message ->
                        "| `" + message.getAnnotation(JsonTypeName.class).value() + "` |")
                .toList();

        assertThat(Files.readString(Path.of("../docs/protocol.md"))).contains(types);
    }
}
