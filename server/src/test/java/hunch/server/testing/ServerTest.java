package hunch.server.testing;

import hunch.engine.match.View;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own, and two players who have said hello. */
public abstract class ServerTest {
    protected static final String OPINION_MATCH = "opinion-match";
    protected static final String FEATURE_GUESS = "feature-guess";

    @TempDir
    protected Path folder;

    protected TestServer server;
    protected TestPlayer ada;
    protected TestPlayer ben;

    @BeforeEach
    final void startServer() {
        server = new TestServer(folder, storage().newUrl());
        ada = server.newPlayer();
        ben = server.newPlayer();
    }

    @AfterEach
    final void stopServer() {
        server.close();
    }

    /** A subclass runs its parent's tests again on PostgreSQL. */
    protected Storage storage() {
        return Storage.H2;
    }

    protected final Bearer operator() {
        return Bearer.operator(server);
    }

    /** The two players answer one segment of OpinionMatch, and leave. */
    protected final void playOnce(String study, Consumer<TestPlayer> answer) {
        server.pair(study, OPINION_MATCH, ada, ben);
        List.of(ada, ben).forEach(answer);
        List.of(ada, ben).forEach(player -> player.await(View.Stage.REVEALING));
        List.of(ada, ben).forEach(TestPlayer::leave);
    }
}
