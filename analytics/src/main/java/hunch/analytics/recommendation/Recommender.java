package hunch.analytics.recommendation;

import java.util.List;

/** A method, fitted to a community. It never offers someone what they have saved. */
public interface Recommender {
    /** The best items for each of {@link Community#users}, in that order. */
    List<List<Recommendation>> forEveryone(int top);

    /** The scores that a user's recommendations of these items would have. Any thread may call this. */
    double[] scores(String user, List<String> items);
}
