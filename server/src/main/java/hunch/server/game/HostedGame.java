package hunch.server.game;

import hunch.engine.extraction.Tally;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/** A game as the server runs it. Matches, storage and the protocol know games only through this. */
public interface HostedGame<A> {
    Game<A> game();

    /** A stored problem as the engine needs it. This may do analytics, so never call it on an event loop. */
    Data data(Handle handle, long studyId, String content, Tally<A> earlier);

    /** What a stored problem is about, for exports. */
    String text(String content);

    /** The house for one study, which may read all of its problems in this game. Never call it on an event loop. */
    House house(Supplier<List<String>> contents);

    default String name() {
        return game().name();
    }

    interface House {
        /** Takes a seat for one segment. */
        StandIn sit(List<Data> problems, Random random);
    }
}
