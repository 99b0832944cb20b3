package hunch.server.cluster;

import com.hazelcast.config.Config;
import hunch.server.platform.Rejection;
import hunch.server.platform.Secrets;
import io.vertx.spi.cluster.hazelcast.ConfigUtil;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where a node listens for the others, and where they may be.
 *
 * @param busPort for relayed messages; 0 takes any that is free
 */
public record ClusterSettings(InetSocketAddress address, List<InetSocketAddress> members, int busPort) {
    private static final Pattern HOST_AND_PORT = Pattern.compile("\\[?(.+?)]?:([1-9]\\d{0,4})");

    /** Empty for a server that is alone. */
    public static Optional<ClusterSettings> of(
            Optional<String> address, List<String> members, int busPort, boolean onPostgres) {
        if (address.isEmpty() && members.isEmpty()) {
            return Optional.empty();
        }
        if (!onPostgres) {
            throw Rejection.badInput(
                    "a cluster needs --database with PostgreSQL, since the embedded H2 belongs to one server");
        }
        if (address.isEmpty() || members.isEmpty()) {
            throw Rejection.badInput(
                    "a cluster needs both --cluster-address, where this node listens, and --cluster-members");
        }
        return Optional.of(new ClusterSettings(
                parse(address.get()),
                members.stream().map(ClusterSettings::parse).toList(),
                busPort));
    }

    public String name() {
        return text(address);
    }

    String host() {
        return address.getAddress().getHostAddress();
    }

    /** It listens on the one address, looks for the listed members alone, and reports to nobody. */
    Config hazelcast(String secret) {
        var config = ConfigUtil.loadConfig().setClusterName(Secrets.hash(secret));
        Map.of(
                        "hazelcast.phone.home.enabled",
                        "false",
                        "hazelcast.socket.bind.any",
                        "false",
                        "hazelcast.shutdownhook.enabled",
                        "false",
                        "hazelcast.logging.type",
                        "slf4j",
                        "hazelcast.heartbeat.interval.seconds",
                        "1",
                        "hazelcast.max.no.heartbeat.seconds",
                        "4",
                        "hazelcast.merge.first.run.delay.seconds",
                        "5",
                        "hazelcast.merge.next.run.delay.seconds",
                        "5",
                        "hazelcast.graceful.shutdown.max.wait",
                        "5",
                        "hazelcast.partition.count",
                        "13")
                .forEach(config::setProperty);
        var network = config.getNetworkConfig().setPort(address.getPort()).setPortAutoIncrement(false);
        network.getInterfaces().setEnabled(true).setInterfaces(List.of(host()));
        network.getJoin().getMulticastConfig().setEnabled(false);
        network.getJoin().getAutoDetectionConfig().setEnabled(false);
        network.getJoin()
                .getTcpIpConfig()
                .setEnabled(true)
                .setConnectionTimeoutSeconds(2)
                .setMembers(members.stream().map(ClusterSettings::text).toList());
        return config;
    }

    private static String text(InetSocketAddress address) {
        String host = address.getAddress().getHostAddress();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    private static InetSocketAddress parse(String typed) {
        var parts = HOST_AND_PORT.matcher(typed.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > 65_535) {
            throw Rejection.badInput("\"" + typed + "\" is not a node's address, such as 10.0.0.1:5701");
        }
        var address = new InetSocketAddress(parts.group(1), Integer.parseInt(parts.group(2)));
        if (address.isUnresolved() || address.getAddress().isAnyLocalAddress()) {
            throw Rejection.badInput("\"" + typed + "\" is not an address that the other nodes could reach");
        }
        return address;
    }
}
