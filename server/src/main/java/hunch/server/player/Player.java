package hunch.server.player;

/** A guest, known by a secret that their browser keeps. The {@code name} is theirs in rankings. */
public record Player(long id, String name, boolean simulated) {}
