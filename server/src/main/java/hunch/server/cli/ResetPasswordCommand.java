package hunch.server.cli;

import hunch.server.account.AccountRoutes;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "reset-password",
        description = "Prints a one-time link that gives the operator a new password. The server must be running.",
        footer = "%nExample:%n  hunch reset-password --data hunch-data")
final class ResetPasswordCommand extends Subcommand {
    private record Reset(String link) {}

    @Mixin
    ServerOptions server;

    @Mixin
    Results results;

    @Override
    void run() throws IOException, InterruptedException {
        var api = server.api();
        var code = api.send("POST", "/password-reset", HttpRequest.BodyPublishers.noBody(), AccountRoutes.Secret.class);
        results.print(out(), List.of(new Reset(api.servers().getFirst() + "/#/setup/" + code.secret())));
    }
}
