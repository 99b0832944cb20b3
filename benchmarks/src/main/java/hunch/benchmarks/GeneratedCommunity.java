package hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Saves, tags, titles and follows of the shape of the thesis's table 5.3, drawn from a seed. Pages and people have topics,
 * collections differ widely in size, and most pages have one saver.
 */
record GeneratedCommunity(Path saves, Path contacts) {
    private static final int USERS = 518;
    private static final int SAVES = 703_089;
    private static final int PAGES = 432_420;
    private static final int SHARED_PAGES = 58_422;
    private static final int TOPICS = 200;
    private static final int WORDS = 40_000;
    private static final List<String> VERDICTS =
            List.of("awesome", "cool", "funny", "useful", "interesting", "great", "beautiful", "stupid");

    /** With so many times the thesis's users, saves and pages. */
    static GeneratedCommunity in(Path folder, int times) throws IOException {
        var random = new Random(times);
        int users = USERS * times;
        int pages = PAGES * times;
        int shared = SHARED_PAGES * times;
        int[] sizes = sizes(users, SAVES * times, random);
        var files = new GeneratedCommunity(
                folder.resolve("saves-" + times + ".tsv"), folder.resolve("contacts-" + times + ".tsv"));
        try (var saves = Files.newBufferedWriter(files.saves());
                var contacts = Files.newBufferedWriter(files.contacts())) {
            saves.write("user\titem\ttags\ttitle\n");
            contacts.write("user\tcontact\n");
            int unseen = pages;
            int left = SAVES * times;
            for (int user = 0; user < users; user++) {
                int[] topics = random.ints(5, 0, TOPICS).toArray();
                Set<Integer> own = new HashSet<>();
                while (own.size() < sizes[user]) {
                    // Every page comes once in its turn, and the other saves fall on the shared pages.
                    boolean inTurn = random.nextInt(left) < unseen;
                    int page = inTurn ? unseen - 1 : sharedPage(shared, topics, random);
                    unseen -= inTurn ? 1 : 0;
                    if (own.add(page)) {
                        left--;
                        int topic = page < shared ? page % TOPICS : topics[page % topics.length];
                        saves.write(user + "\t" + page + "\t" + tags(page, topic, random) + "\t" + title(page, topic)
                                + "\n");
                    }
                }
                for (int follows = random.nextInt(18); follows > 0; follows--) {
                    contacts.write(user + "\t" + random.nextInt(users) + "\n");
                }
            }
        }
        return files;
    }

    private static int[] sizes(int users, int saves, Random random) {
        double[] shares = DoubleStream.generate(() -> Math.exp(Math.min(2.5, random.nextGaussian())))
                .limit(users)
                .toArray();
        double sum = Arrays.stream(shares).sum();
        int[] sizes = Arrays.stream(shares)
                .mapToInt(share -> (int) (share / sum * saves))
                .toArray();
        sizes[0] += saves - Arrays.stream(sizes).sum();
        return sizes;
    }

    private static int sharedPage(int shared, int[] topics, Random random) {
        int topic = random.nextBoolean() ? topics[random.nextInt(topics.length)] : random.nextInt(TOPICS);
        int perTopic = shared / TOPICS;
        int rank = (int) (perTopic * Math.pow(random.nextDouble(), 2.5));
        return rank * TOPICS + topic;
    }

    private static String tags(int page, int topic, Random random) {
        var ofPage = words(page, topic);
        return Stream.concat(
                        random.ints(1 + random.nextInt(6), 0, ofPage.size()).mapToObj(ofPage::get),
                        Stream.of(VERDICTS.get(random.nextInt(VERDICTS.size()))).filter(_ -> random.nextInt(50) == 0))
                .distinct()
                .collect(Collectors.joining(","));
    }

    private static String title(int page, int topic) {
        return String.join(" ", words(page, topic).subList(10, 15));
    }

    /** Half are of its topic and half are general, each with Zipf's frequencies. */
    private static List<String> words(int page, int topic) {
        var random = new SplittableRandom(page);
        return Stream.generate(() -> random.nextBoolean()
                        ? "t" + topic + "w" + (int) Math.pow((double) WORDS / TOPICS, random.nextDouble())
                        : "w" + (int) Math.pow(WORDS, random.nextDouble()))
                .limit(15)
                .toList();
    }
}
