package hunch.analytics.opinion;

import hunch.analytics.text.Range;
import java.util.List;

/** Finds the opinions in a text. Every miner is safe to share between threads. */
public interface Miner {
    /** In the order of the text. */
    List<Judgement> mine(String text);

    /** Exactly one opinion for each of the features, in their order. */
    List<Judgement> judge(String text, List<Range> features);
}
