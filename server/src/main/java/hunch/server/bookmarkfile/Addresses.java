package hunch.server.bookmarkfile;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What makes two addresses one page. Nothing here, or anywhere in the server, fetches one. */
public final class Addresses {
    /** Not java.net.URI, which refuses many addresses that browsers save. */
    private static final Pattern WEB = Pattern.compile(
            "(?i)(https?)://([^/?#\\\\\\s\\p{C}]+)(/[^?#\\p{C}]*)?(?:\\?([^#\\p{C}]*))?(?:#(\\P{C}*))?");

    private static final Pattern TRACKING = Pattern.compile(
            "(?i)(utm_[^=]*|fbclid|gclid|gclsrc|dclid|gbraid|wbraid|gad_source|srsltid|msclkid|yclid|twclid|ttclid|igshid|igsh|mc_cid|mc_eid|mkt_tok|_hsenc|_hsmi|_ga|_gl|ref_src)(=.*)?|");

    private Addresses() {}

    /** A web address without its tracking parameters. Any other stays as it is. */
    public static String plain(String typed) {
        var parts = WEB.matcher(typed.strip());
        if (!parts.matches()) {
            return typed.strip();
        }
        String scheme = parts.group(1).toLowerCase(Locale.ROOT);
        int hostAt = parts.group(2).lastIndexOf('@') + 1;
        String host = parts.group(2)
                .substring(hostAt)
                .toLowerCase(Locale.ROOT)
                .replaceFirst(scheme.equals("http") ? ":80$" : ":443$", "");
        String query = Stream.of(Objects.requireNonNullElse(parts.group(4), "").split("&"))
                .filter(TRACKING.asMatchPredicate().negate())
                .collect(Collectors.joining("&"));
        String fragment = Objects.requireNonNullElse(parts.group(5), "");
        return scheme + "://" + parts.group(2).substring(0, hostAt) + host
                + Objects.requireNonNullElse(parts.group(3), "/") + (query.isEmpty() ? "" : "?" + query)
                + (fragment.isEmpty() ? "" : "#" + fragment);
    }

    /** Whether it may become a link: http or https, and with no name or password in it. */
    public static boolean isLink(String address) {
        var parts = WEB.matcher(address);
        return parts.matches() && !parts.group(2).contains("@");
    }
}
