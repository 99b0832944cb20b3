package hunch.server.cli;

import hunch.analytics.English;
import hunch.server.Server;
import hunch.server.cluster.ClusterSettings;
import hunch.server.platform.Callers;
import hunch.server.platform.Clock;
import hunch.server.platform.Rejection;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;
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

    @Mixin
    StoreOptions store;

    @Option(
            names = "--proxy",
            paramLabel = "IP",
            split = ",",
            description = "A proxy whose X-Forwarded-For header is believed.")
    List<String> proxies = new ArrayList<>();

    @Option(
            names = "--most-players",
            paramLabel = "N",
            description = "Past this many, newcomers wait. The default goes by the heap: ${DEFAULT-VALUE} here.")
    int mostPlayers = Server.Settings.usualMostPlayers();

    @Option(
            names = "--cluster-address",
            paramLabel = "H:P",
            description = "Where this node listens for the others. Keep it on a private network.")
    Optional<String> clusterAddress = Optional.empty();

    @Option(
            names = "--cluster-members",
            paramLabel = "H:P",
            split = ",",
            description = "The cluster addresses of the nodes.")
    List<String> clusterMembers = new ArrayList<>();

    @Option(
            names = "--cluster-bus-port",
            paramLabel = "N",
            description = "The second port between nodes. The default is any that is free.")
    int busPort;

    @Mixin
    ModelOption model;

    @Override
    void run() throws IOException {
        require(
                port >= 0 && port <= 65_535 && busPort >= 0 && busPort <= 65_535,
                "--port and --cluster-bus-port must be from 0 to 65535");
        require(mostPlayers > 0, "--most-players must be at least 1");
        var callers = new Callers(proxies.stream()
                .map(proxy -> Callers.parse(proxy)
                        .orElseThrow(() -> Rejection.badInput("--proxy takes an IP address, not \"" + proxy + "\"")))
                .collect(Collectors.toSet()));
        var cluster = ClusterSettings.of(
                clusterAddress, clusterMembers, busPort, store.location().url().isPresent());
        var server = new Server(new Server.Settings(
                host, port, store.location(), cluster, callers, mostPlayers, model.path.map(_ -> model.load())));
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        while (true) {
            var started = server.start(English::load, Clock::of);
            String url = started.contact().url();
            err().println("Hunch is running. Play at " + url + "/");
            if (InetAddress.getByName(host).isAnyLocalAddress()) {
                localAddresses()
                        .forEach(address ->
                                err().println("On this network, open " + url.replace("127.0.0.1", address) + "/"));
            }
            started.setupCode()
                    .ifPresent(code -> err().println("Create the operator's account with this one-time link: " + url
                            + "/#/setup/" + code));
            started.evicted().join();
            LoggerFactory.getLogger(ServeCommand.class)
                    .warn("The cluster took this node for dead, so it starts afresh");
            server.close();
        }
    }

    private static List<String> localAddresses() throws IOException {
        return NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address && address.isSiteLocalAddress())
                .map(InetAddress::getHostAddress)
                .toList();
    }
}
