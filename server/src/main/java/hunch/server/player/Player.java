package hunch.server.player;

/** A guest, known by a secret that their browser keeps. */
public record Player(long id, String name, boolean simulated) {}
