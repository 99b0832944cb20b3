package hunch.server.socket;

import hunch.server.account.Credentials;
import hunch.server.platform.RateLimit;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import hunch.server.platform.Workers;
import hunch.server.player.Player;
import hunch.server.player.Players;
import hunch.server.protocol.ClientMessage;
import hunch.server.storage.Database;
import hunch.server.storage.GroupWriter;
import io.vertx.core.Future;

/** Turns a hello into a player. */
public final class Door {
    record Admitted(Player player, String secret) {}

    private final Database database;
    private final Workers queries;
    private final GroupWriter writer;
    private final Credentials credentials;
    private final Capacity capacity;
    private final RateLimit hellos = new RateLimit(3_000, "connections");
    private final RateLimit newcomers = new RateLimit(600, "new players");

    public Door(Database database, Workers queries, GroupWriter writer, Credentials credentials, Capacity capacity) {
        this.capacity = capacity;
        this.database = database;
        this.queries = queries;
        this.writer = writer;
        this.credentials = credentials;
    }

    Future<Admitted> admit(ClientMessage.Hello hello, String address) {
        return queries.run(() -> {
                    if (hello.token().isEmpty()) {
                        hellos.take(address);
                    }
                    if (hello.token()
                            .filter(token -> credentials
                                    .find(Credentials.Kind.TOKEN, token)
                                    .isEmpty())
                            .isPresent()) {
                        throw new Rejection(401, "not-signed-in", "That token is not valid.");
                    }
                    return hello.secret()
                            .flatMap(secret -> database.read(handle -> Players.withSecret(handle, secret))
                                    .map(player -> new Admitted(player, secret)));
                })
                .compose(known -> known.map(Future::succeededFuture)
                        .orElseGet(() -> create(hello.token().isPresent(), address)));
    }

    private Future<Admitted> create(boolean simulated, String address) {
        capacity.checkNewcomer();
        if (!simulated) {
            newcomers.take(address);
        }
        String secret = Secrets.create();
        return writer.write(handle -> new Admitted(Players.create(handle, secret, simulated), secret));
    }
}
