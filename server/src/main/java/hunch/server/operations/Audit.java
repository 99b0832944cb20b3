package hunch.server.operations;

import hunch.server.account.Guard;
import hunch.server.platform.Callers;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.storage.GroupWriter;
import hunch.server.web.Endpoint;
import io.vertx.ext.web.RoutingContext;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.slf4j.LoggerFactory;

/** The trail of what operators and researchers have changed or downloaded, and of attempts to sign in. It keeps no bodies. */
public record Audit(GroupWriter writer) {
    static final int PAGE = 50;
    private static final int LONGEST_OPTION = 40;

    /** The {@code account} is empty for a sign-in that failed. What was typed as its name is not kept, as that is often a password. */
    public record Deed(
            String id,
            String time,
            String account,
            String address,
            String action,
            String summary,
            String target,
            int status) {}

    /** Notes the request once it has been answered, if it is one to note. */
    public void watch(Endpoint endpoint, RoutingContext request) {
        boolean signsIn = Set.of("POST /session", "POST /setup").contains(endpoint.method() + " " + endpoint.path());
        boolean changes =
                !endpoint.method().equals("GET") && !endpoint.path().matches("/uploads(/:upload(/preview)?)?");
        if (signsIn
                || (endpoint.caller() == Endpoint.Caller.ACCOUNT && (changes || endpoint.reply() == byte[].class))) {
            request.addEndHandler(_ -> note(endpoint, request, signsIn));
        }
    }

    static List<Deed> before(Handle handle, long id) {
        return handle.select("SELECT content FROM audit WHERE id < ? ORDER BY id DESC LIMIT ?", id, PAGE)
                .mapTo(String.class)
                .map(json -> Json.read(json, Deed.class))
                .list();
    }

    private void note(Endpoint endpoint, RoutingContext request, boolean signsIn) {
        var account = Guard.nameOfCaller(request);
        int status = request.response().getStatusCode();
        // Strangers must not be able to fill the trail.
        if (account.isPresent() || (signsIn && status == 401)) {
            long id = Ids.next();
            var options = endpoint.query().stream()
                    .flatMap(param -> request.queryParam(param.name()).stream()
                            .filter(value -> value.length() <= LONGEST_OPTION)
                            .limit(1)
                            .map(value -> param.name() + "=" + value));
            String target = Stream.of(request.pathParams().values().stream(), Guard.targetOf(request).stream(), options)
                    .flatMap(words -> words)
                    .collect(Collectors.joining(" "));
            var deed = new Deed(
                    Ids.text(id),
                    Instant.now().toString(),
                    account.orElse(""),
                    Callers.address(request),
                    endpoint.method() + " " + endpoint.path(),
                    endpoint.summary(),
                    target,
                    status);
            writer.write(handle -> handle.execute("DELETE FROM audit WHERE id = ?", id)
                            + handle.execute("INSERT INTO audit (id, content) VALUES (?, ?)", id, Json.write(deed)))
                    .onFailure(_ -> LoggerFactory.getLogger(Audit.class)
                            .error("This could not be added to the audit trail: {}", Json.write(deed)));
        }
    }
}
