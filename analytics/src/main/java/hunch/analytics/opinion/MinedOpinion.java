package hunch.analytics.opinion;

import hunch.analytics.text.Range;
import java.util.List;
import java.util.Optional;

/** An opinion found by a miner. It has no feature where that is only implied. */
public record MinedOpinion(Optional<Range> feature, List<Range> words, boolean positive) {}
