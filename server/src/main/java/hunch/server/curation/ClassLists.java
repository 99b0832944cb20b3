package hunch.server.curation;

import hunch.server.platform.Rejection;
import hunch.server.protocol.ClientMessage;
import hunch.server.room.Rooms;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import org.jdbi.v3.core.Handle;

/** Makes a teacher's pasted words into a study that belongs to nobody, and lasts as long as its room. */
public record ClassLists(Cards cards) implements Rooms.WordLists {
    /** A match has six segments, and plays no word twice. */
    private static final int LEAST_WORDS = 6;

    @Override
    public Study study(Handle handle, ClientMessage.Teach order, boolean rehearsal) {
        var study = Studies.createClass(handle, rehearsal, order.relaxed().orElse(false));
        if (cards.addAll(handle, study, WordList.parse(order.words().lines())) < LEAST_WORDS) {
            throw Rejection.badInput("A class needs at least " + LEAST_WORDS
                    + " different words, on separate lines or with commas between.");
        }
        return study;
    }
}
