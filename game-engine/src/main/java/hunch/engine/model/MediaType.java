package hunch.engine.model;

/** The data types of Definition 1. */
public enum MediaType {
    TEXT,
    IMAGE,
    VIDEO,
    SOUND,
    URL
}
