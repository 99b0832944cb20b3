package hunch.analytics.opinion;

import java.util.List;

/** A text with all of its opinions. */
public record AnnotatedText(String text, List<Judgement> opinions) {}
