package hunch.analytics.intent;

import java.io.DataOutputStream;
import java.io.IOException;

/** Turns posts into numbers, by lists and weights that were fitted to examples. */
interface Features {
    /** How many numbers a post has, counting those that are zero. */
    int width();

    Numbers of(Post post);

    void write(DataOutputStream data) throws IOException;
}
