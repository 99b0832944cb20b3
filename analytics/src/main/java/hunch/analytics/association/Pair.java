package hunch.analytics.association;

/** A feature by its name, and an opinion word by its lemma. */
public record Pair(String feature, String word) {}
