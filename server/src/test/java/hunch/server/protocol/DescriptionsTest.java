package hunch.server.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import hunch.engine.buyornot.Call;
import hunch.engine.extraction.Tally;
import hunch.engine.featureguess.Hint;
import hunch.engine.opinionmatch.Reading;
import hunch.server.insight.Report;
import hunch.server.platform.Json;
import hunch.server.platform.Replies;
import hunch.server.testing.ServerTest;
import hunch.server.web.Endpoints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The client's types and the API's description are written from the server's records, and must be up to date. */
class DescriptionsTest extends ServerTest {
    private static final String REWRITE =
            "./mvnw test -pl server -am -Dtest=DescriptionsTest -Dsurefire.failIfNoSpecifiedTests=false -Drewrite";

    @Test
    void theClientHasTheServersTypes() throws IOException {
        var ofPlay = Stream.<Class<?>>of(
                ClientMessage.class,
                ServerMessage.class,
                Reading.class,
                Hint.class,
                Call.class,
                Tally.class,
                Report.class,
                Replies.Failure.class);
        var ofTheApi = server.started().api().stream()
                .flatMap(endpoint -> Stream.concat(endpoint.body().stream(), Stream.of(endpoint.reply())))
                .filter(type -> type.isRecord() && type != Endpoints.Done.class);

        holds(
                "../web-client/src/protocol/types.ts",
                "// Written from the server's records by DescriptionsTest. Do not edit.\n\n"
                        + TypeScript.of(Stream.concat(ofPlay, ofTheApi).toList()));
    }

    @Test
    void theOpenApiFileDescribesEveryRoute() throws IOException {
        holds(
                "../docs/openapi.json",
                Json.MAPPER.valueToTree(OpenApi.of(server.started().api())).toPrettyString() + "\n");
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

    private static void holds(String file, String content) throws IOException {
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(Path.of(file), content);
        }
        assertThat(Path.of(file)).as("to bring it up to date, run " + REWRITE).hasContent(content);
    }
}
