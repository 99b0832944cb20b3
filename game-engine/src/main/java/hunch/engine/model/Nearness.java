package hunch.engine.model;

/** How near one move came to passing verification, as the players are told at once. */
public enum Nearness {
    RIGHT,
    CLOSE,
    WRONG
}
