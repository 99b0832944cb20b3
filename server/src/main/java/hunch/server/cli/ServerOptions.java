package hunch.server.cli;

import hunch.server.DataFolder;
import hunch.server.platform.Rejection;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Option;

/** How a command finds the server that it is a client of. */
final class ServerOptions {
    static final String DEFAULT_FOLDER = "hunch-data";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The data folder of a server on this machine. The default is " + DEFAULT_FOLDER + ".")
    Path data = Path.of(DEFAULT_FOLDER);

    @Option(
            names = "--server",
            paramLabel = "URL",
            split = ",",
            description = "A server's address, with its token in HUNCH_TOKEN.")
    List<String> urls = new ArrayList<>();

    Api api() throws IOException {
        if (urls.isEmpty()) {
            var contact = DataFolder.Contact.in(data)
                    .orElseThrow(() -> Rejection.badInput("no server has run in " + data
                            + "; start one with \"hunch serve\", or give --data or --server"));
            return new Api(List.of(address(contact.url())), contact.token());
        }
        String token =
                Objects.requireNonNullElse(System.getenv("HUNCH_TOKEN"), "").strip();
        Subcommand.require(
                token.matches("\\p{Graph}+"), "--server needs the token from that server's server.json in HUNCH_TOKEN");
        return new Api(urls.stream().map(ServerOptions::address).toList(), token);
    }

    private static URI address(String url) {
        try {
            var address = new URI(url.strip().replaceFirst("/+$", ""));
            if (address.getHost() != null
                    && address.getScheme() != null
                    && address.getScheme().matches("https?")) {
                return address;
            }
        } catch (URISyntaxException e) {
            throw Rejection.badInput("\"" + url + "\" is not an address: " + e.getReason());
        }
        throw Rejection.badInput("\"" + url + "\" is not an address like http://127.0.0.1:8080");
    }
}
