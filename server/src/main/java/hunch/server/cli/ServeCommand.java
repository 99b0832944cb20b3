package hunch.server.cli;

import hunch.analytics.English;
import hunch.server.Server;
import hunch.server.platform.Clock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Starts the server, with a demo study to play.",
        footer = "%nExample:%n  hunch serve --host 0.0.0.0 --port 9000 --data my-data")
final class ServeCommand extends Subcommand {
    @Option(
            names = "--host",
            paramLabel = "H",
            description = "The address to listen on. The default, 127.0.0.1, lets only this machine in.")
    String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "The default is 8080; 0 takes any free port.")
    int port = 8080;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where everything is kept. The default is " + ServerOptions.DEFAULT_FOLDER + ".")
    Path data = Path.of(ServerOptions.DEFAULT_FOLDER);

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description = "PostgreSQL, in place of the embedded database.")
    Optional<String> database = Optional.empty();

    @Mixin
    ModelOption model;

    @Override
    void run() throws IOException, InterruptedException {
        require(port >= 0 && port <= 65_535, "--port must be from 0 to 65535");
        var server = new Server(new Server.Settings(host, port, data, database, model.path.map(_ -> model.load())));
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        var started = server.start(English::load, Clock::of);
        String url = started.contact().url();
        err().println("Hunch is running. Play at " + url + "/");
        started.setupCode()
                .ifPresent(code -> err().println(
                                "Create the operator's account with this one-time link: " + url + "/#/setup/" + code));
        Thread.currentThread().join();
    }
}
