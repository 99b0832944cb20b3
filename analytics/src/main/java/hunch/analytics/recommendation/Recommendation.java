package hunch.analytics.recommendation;

/** An item for someone, with a reason that is true of them. Scores compare only within one method. */
public record Recommendation(String item, double score, String reason) {}
