package hunch.server.web;

import java.util.List;
import java.util.Optional;

/**
 * One operation of the HTTP API, as its description needs it.
 *
 * @param path below /api, with {@code :name} for a parameter
 * @param body the record that it takes as JSON, or {@code byte[]} for a file
 * @param reply the same for what it gives, of which there is a list if {@code many}
 */
public record Endpoint(
        String method,
        String path,
        String summary,
        Caller caller,
        List<Param<?>> query,
        Optional<Class<?>> body,
        Class<?> reply,
        boolean many) {
    public enum Caller {
        ANYONE,
        /** With their secret as a bearer. */
        PLAYER,
        ACCOUNT
    }
}
