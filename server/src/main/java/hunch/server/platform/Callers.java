package hunch.server.platform;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who a request is from, and whether it is from one of our own pages. */
public record Callers(Set<InetAddress> proxies) {
    private static final String ADDRESS = "address";
    private static final int NETWORK_BYTES = 8;

    /** What limits per address go by. One IPv6 subscriber has a whole network. */
    public static String address(RoutingContext context) {
        return context.get(ADDRESS);
    }

    public void identify(RoutingContext context) {
        var request = context.request();
        var caller = parse(request.remoteAddress().hostAddress()).orElseThrow();
        // Each proxy appends the address that it saw, and anything before the last stranger's may be made up.
        for (String hop : List.of(String.join(",", request.headers().getAll("X-Forwarded-For"))
                        .split(","))
                .reversed()) {
            if (!proxies.contains(caller) || parse(hop).isEmpty()) {
                break;
            }
            caller = parse(hop).orElseThrow();
        }
        context.put(
                ADDRESS,
                caller instanceof Inet4Address
                        ? caller.getHostAddress()
                        : HexFormat.of().formatHex(caller.getAddress(), 0, NETWORK_BYTES) + "/64");
        if ((!request.method().equals(HttpMethod.GET) || request.headers().contains("Upgrade"))
                && !isFromOurOwnPage(request)) {
            throw new Rejection(
                    403,
                    "wrong-origin",
                    "That came from a page of another site. If it did not, the proxy must pass the Host header on.");
        }
    }

    public static Optional<InetAddress> parse(String literal) {
        try {
            return Optional.of(InetAddress.ofLiteral(literal.strip()));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    /** A program sends no origin. A page cannot choose any of these headers. */
    private static boolean isFromOurOwnPage(HttpServerRequest request) {
        String origin = request.getHeader("Origin");
        if (origin == null || "same-origin".equals(request.getHeader("Sec-Fetch-Site"))) {
            return true;
        }
        String authority = origin.replaceFirst("^https?://", "");
        // A proxy may leave the port out.
        return Stream.of("Host", "X-Forwarded-Host")
                .map(request::getHeader)
                .anyMatch(host -> authority.equalsIgnoreCase(host)
                        || authority.replaceFirst(":\\d+$", "").equalsIgnoreCase(host));
    }
}
