package hunch.server.game;

/** A problem of OpinionMatch as it is stored, with the sentence before it or an empty string. */
public record Passage(String text, String before) {}
