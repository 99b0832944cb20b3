package hunch.server.platform;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import java.time.Duration;

/** So many of something per minute, for each address. */
public final class RateLimit {
    private final LoadingCache<String, Bucket> buckets;
    private final String message;

    public RateLimit(int perMinute, String what) {
        this(perMinute, what, "from one address");
    }

    /** With another key in place of the address. */
    public RateLimit(int perMinute, String what, String per) {
        buckets = Caffeine.newBuilder()
                .maximumSize(100_000)
                .expireAfterAccess(Duration.ofMinutes(2))
                .build(_ -> bucket(perMinute, Duration.ofMinutes(1)));
        message = "The limit is " + perMinute + " " + what + " a minute " + per + ". Wait a little.";
    }

    public static Bucket bucket(int tokens, Duration period) {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(tokens).refillGreedy(tokens, period))
                .build();
    }

    /** Refuses an address that has none left, and takes none. */
    public void check(String address) {
        if (buckets.get(address).getAvailableTokens() == 0) {
            throw new Rejection(429, "rate-limited", message);
        }
    }

    /** Takes one, if any is left. */
    public void note(String address) {
        buckets.get(address).tryConsume(1);
    }

    public void take(String address) {
        if (!buckets.get(address).tryConsume(1)) {
            throw new Rejection(429, "rate-limited", message);
        }
    }
}
