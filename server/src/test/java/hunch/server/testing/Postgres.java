package hunch.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One real PostgreSQL for the whole test run, on a free loopback port. */
public final class Postgres {
    private static final AtomicInteger DATABASES = new AtomicInteger();
    private static final int PORT = start();

    private Postgres() {}

    /** The URL of a new, empty database. */
    public static String newDatabase() {
        String name = "hunch" + DATABASES.incrementAndGet();
        try (var connection = DriverManager.getConnection(url("postgres"));
                var statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return url(name);
    }

    private static String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + PORT + "/" + database + "?user=hunch";
    }

    private static int start() {
        try {
            var folder = Files.createTempDirectory("hunch-postgres");
            if (isRoot()) {
                Files.setOwner(
                        folder,
                        folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
            }
            int port = TestServer.freePort();
            run(folder, "initdb", "-D", "data", "-U", "hunch", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
            run(folder, "pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", "-h 127.0.0.1 -k '' -p " + port);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                run(folder, "pg_ctl", "stop", "-D", "data", "-m", "immediate");
                run(folder, "rm", "-r", folder.toString());
            }));
            return port;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void run(Path folder, String program, String... arguments) {
        // PostgreSQL refuses to run as root.
        var command = new ArrayList<>(isRoot() ? List.of("setpriv", "--reuid=nobody") : List.<String>of());
        command.add(find(program).toString());
        command.addAll(List.of(arguments));
        try {
            var process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Debian keeps the server's programs off the PATH. */
    private static Path find(String program) {
        var debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Arrays::stream)
                .map(version -> version + "/bin");
        return Stream.concat(Arrays.stream(System.getenv("PATH").split(File.pathSeparator)), debian)
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the tests need PostgreSQL's " + program));
    }

    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }
}
