package hunch.server.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/** Ids that need no trip to the database. They rise with time, so rows are appended to their indexes. */
public final class Ids {
    /** The last bits of an id are its node's, so that no two nodes make the same. */
    public static final int SLOTS = 64;

    private static final int BITS_BELOW_THE_TIME = 20;
    private static final AtomicLong LAST = new AtomicLong();

    private static volatile int slot;

    private Ids() {}

    public static void useSlot(int own) {
        slot = own;
    }

    public static long next() {
        long drawn = firstAt(System.currentTimeMillis())
                + ThreadLocalRandom.current().nextInt(1 << (BITS_BELOW_THE_TIME - 1));
        return LAST.updateAndGet(last -> Math.max(last + SLOTS, drawn) / SLOTS * SLOTS) + slot;
    }

    /** No id made since that time is lower. */
    public static long firstAt(long millis) {
        return millis << BITS_BELOW_THE_TIME;
    }

    /** The same id for the same content. */
    public static long of(String content) {
        return ByteBuffer.wrap(Secrets.sha256().digest(content.getBytes(UTF_8))).getLong() >>> 1;
    }

    /** An id as it is shown outside: a string, since JavaScript cannot hold the number. */
    public static String text(long id) {
        return Long.toString(id, Character.MAX_RADIX);
    }

    /** Empty if that is not how any id is shown. */
    public static Optional<Long> parse(String text) {
        return Optional.of(text)
                .filter(digits -> digits.matches("[0-9a-z]{1,12}|1[0-9a-x][0-9a-z]{11}"))
                .map(digits -> Long.parseLong(digits, Character.MAX_RADIX));
    }
}
