package hunch.benchmarks;

import hunch.analytics.text.SentenceSplitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Review sentences for timing. Past the 130,000 or so that there are, they come again with a number in front. */
final class Sentences {
    private static final List<String> FILES = List.of(
            "electronics.task.unlabel",
            "camera_photo.task.unlabel",
            "hatn_electronics_review_negative",
            "hatn_electronics_review_positive",
            "dmaste_electronics.txt");

    private final List<String> distinct;

    Sentences(DataSets data) {
        var splitter = new SentenceSplitter();
        distinct = new ArrayList<>(FILES.stream()
                .flatMap(file -> data.lines("reviews/unlabelled/" + file + ".gz").stream())
                .map(review -> review.replaceFirst("^\\d ####", "").replace('\t', ' '))
                .flatMap(review -> splitter.split(review).stream().map(range -> range.in(review)))
                .distinct()
                .toList());
        Collections.shuffle(distinct, new Random(1));
    }

    /** A file with one on each line. */
    Path write(Scratch scratch, int count) throws IOException {
        return Files.write(
                scratch.file(count + ".txt"),
                IntStream.range(0, count)
                        .mapToObj(n -> (n < distinct.size() ? "" : n / distinct.size() + ": ")
                                + distinct.get(n % distinct.size()))
                        .toList());
    }
}
