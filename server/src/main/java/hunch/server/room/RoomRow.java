package hunch.server.room;

import hunch.server.platform.Json;
import hunch.server.platform.Secrets;
import hunch.server.protocol.RoomForm;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * What brings a room back after a stop, and its SQL.
 *
 * @param matches those of its latest heat
 */
record RoomRow(String code, long studyId, RoomForm form, String game, People people, List<Long> matches) {
    private static final int CODE_LETTERS = 4;

    record People(long hostId, boolean locked, List<Enrolled> members, List<Long> removed) {}

    /** The {@code number} is what messages call them. */
    record Enrolled(long playerId, int number, String name, boolean watching) {}

    /** Stores an empty room, under a code that no room on any node has. */
    static RoomRow reserve(Handle handle, long studyId, RoomForm form, String game, long hostId) {
        String code = Stream.generate(() -> Secrets.letters(CODE_LETTERS))
                .filter(drawn -> studyOf(handle, drawn).isEmpty())
                .findFirst()
                .orElseThrow();
        var row = new RoomRow(code, studyId, form, game, new People(hostId, false, List.of(), List.of()), List.of());
        handle.execute("INSERT INTO room (code, study_id, content) VALUES (?, ?, ?)", code, studyId, Json.write(row));
        return row;
    }

    static String codeOf(String typed) {
        return typed.replace("\0", "").strip().toUpperCase(Locale.ROOT);
    }

    static Optional<Long> studyOf(Handle handle, String code) {
        return handle.select("SELECT study_id FROM room WHERE code = ?", code)
                .mapTo(Long.class)
                .findOne();
    }

    static List<RoomRow> of(Handle handle, List<Long> studies) {
        return handle.createQuery("SELECT content FROM room WHERE study_id = ANY(?)")
                .bindArray(0, Long.class, studies)
                .mapTo(String.class)
                .map(json -> Json.read(json, RoomRow.class))
                .list();
    }

    int save(Handle handle) {
        return handle.execute("UPDATE room SET content = ? WHERE code = ?", Json.write(this), code);
    }

    static int delete(Handle handle, String code) {
        return handle.execute("DELETE FROM room WHERE code = ?", code);
    }
}
