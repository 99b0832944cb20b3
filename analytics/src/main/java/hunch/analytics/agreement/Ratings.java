package hunch.analytics.agreement;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The labels that workers gave to tasks. The same label from the same worker for the same task counts once. */
public final class Ratings<T, W, L> {
    private static final int LABEL_BITS = 10;
    private static final int WORKER_BITS = 26;
    public static final int MOST_LABELS = 1 << LABEL_BITS;

    final Map<T, Integer> tasks = new LinkedHashMap<>();
    final Map<W, Integer> workers = new LinkedHashMap<>();
    final Map<L, Integer> labels = new LinkedHashMap<>();
    private long[] packed = new long[1_024];
    private int size;

    /** Throws {@link IllegalArgumentException} at more than {@link #MOST_LABELS} different labels. */
    public void add(T task, W worker, L label) {
        declare(label);
        if (size == packed.length) {
            packed = Arrays.copyOf(packed, size * 2);
        }
        packed[size++] = ((((long) number(tasks, task) << WORKER_BITS) | number(workers, worker)) << LABEL_BITS)
                | number(labels, label);
    }

    /** Makes a label possible even if nobody gives it. */
    public void declare(L label) {
        if (number(labels, label) >= MOST_LABELS) {
            throw new IllegalArgumentException("there are more different labels than the limit of " + MOST_LABELS);
        }
    }

    /** In the order in which they first came. */
    public List<T> tasks() {
        return List.copyOf(tasks.keySet());
    }

    public List<W> workers() {
        return List.copyOf(workers.keySet());
    }

    /** Each rating once, in order of task. */
    long[] distinct() {
        Arrays.sort(packed, 0, size);
        return IntStream.range(0, size)
                .filter(index -> index == 0 || packed[index] != packed[index - 1])
                .mapToLong(index -> packed[index])
                .toArray();
    }

    static int task(long rating) {
        return (int) (rating >>> (WORKER_BITS + LABEL_BITS));
    }

    static int worker(long rating) {
        return (int) (rating >>> LABEL_BITS) & ((1 << WORKER_BITS) - 1);
    }

    static int label(long rating) {
        return (int) rating & (MOST_LABELS - 1);
    }

    private static <K> int number(Map<K, Integer> numbers, K key) {
        return numbers.computeIfAbsent(key, _ -> numbers.size());
    }
}
