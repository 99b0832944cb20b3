package hunch.server.room;

import hunch.server.platform.Json;
import hunch.server.protocol.RoomForm;
import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * What brings a room back after a stop, and its SQL.
 *
 * @param matches those of its latest heat
 */
record RoomRow(String code, long studyId, RoomForm form, String game, People people, List<Long> matches) {
    record People(long hostId, boolean locked, List<Enrolled> members, List<Long> removed) {}

    /** The {@code number} is what messages call them. */
    record Enrolled(long playerId, int number, String name, boolean watching) {}

    static RoomRow empty(String code, long studyId, RoomForm form, String game, long hostId) {
        return new RoomRow(code, studyId, form, game, new People(hostId, false, List.of(), List.of()), List.of());
    }

    static List<RoomRow> all(Handle handle) {
        return handle.select("SELECT content FROM room")
                .mapTo(String.class)
                .map(json -> Json.read(json, RoomRow.class))
                .list();
    }

    int save(Handle handle) {
        delete(handle, code);
        return handle.execute(
                "INSERT INTO room (code, study_id, content) VALUES (?, ?, ?)", code, studyId, Json.write(this));
    }

    static int delete(Handle handle, String code) {
        return handle.execute("DELETE FROM room WHERE code = ?", code);
    }
}
