package hunch.analytics.intent;

/** A post whose writer is known to want something, or not to. */
public record Example(Post post, boolean intent) {}
