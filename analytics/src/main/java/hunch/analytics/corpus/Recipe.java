package hunch.analytics.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hunch.analytics.learned.Model;
import hunch.analytics.learned.Style;
import hunch.analytics.learned.Tone;
import hunch.analytics.learned.Trainer;
import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.text.Range;
import hunch.analytics.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * What the built-in model is trained on, from a folder that holds the sets named in docs/model.md. Several sets
 * annotate the same sentences, so a sentence that is held out of one is held out of all.
 */
public final class Recipe {
    public static final int EPOCHS = 12;

    private static final List<String> ASTE = List.of("14lap", "14res", "15res");
    /** Beauty is left out, to show how the model does on a kind of product that it never saw. */
    private static final List<String> DMASTE = List.of("electronics", "home", "fashion");

    private static final int TUNING_ONE_IN = 14;
    /** "Great!" turning up twice is no leak. */
    private static final int LEAST_TELLING_LETTERS = 25;

    private final List<Trainer.Source> sources;
    private final List<Tone.Rated> rated;
    private final Path folder;
    private final Predicate<String> wanted;
    private final Set<String> heldOut = new HashSet<>();

    /** Only the sets whose paths are {@code wanted} are used. */
    public Recipe(Path folder, Predicate<String> wanted) throws IOException {
        this.folder = folder;
        this.wanted = wanted;
        for (String set : ASTE) {
            lines("foa/aste-v2/" + set + "/dev_triplets.txt", LineFormat.ASTE)
                    .forEach(text -> heldOut.addAll(keys(text.text())));
        }
        for (String area : Stream.concat(DMASTE.stream(), Stream.of("beauty")).toList()) {
            lines("foa/dmaste/" + area + "/dev.txt", LineFormat.ASTE)
                    .forEach(text -> heldOut.addAll(keys(text.text())));
        }
        sources = sources();
        rated = rated();
    }

    /** Whether a training text is kept back for choosing settings, as the dev splits are for reporting. */
    public static boolean isForTuning(String text) {
        return Words.fingerprint(text) % TUNING_ONE_IN == 0;
    }

    public List<AnnotatedText> texts() {
        return sources.stream().flatMap(source -> source.texts().stream()).toList();
    }

    public Model train(Trainer trainer) {
        return trainer.train(sources, rated, EPOCHS, "the data sets of the built-in model");
    }

    private List<Trainer.Source> sources() throws IOException {
        Map<String, AnnotatedText> withEveryFeature = new LinkedHashMap<>();
        for (String file : List.of("Laptop_Train_v2.xml", "Restaurants_Train_v2.xml")) {
            if (wanted.test("foa/semeval/" + file)) {
                usable(SemEval.read(folder.resolve("foa/semeval/" + file)))
                        .forEach(text -> withEveryFeature.put(key(text.text()), text));
            }
        }
        Map<String, AnnotatedText> sentences = new LinkedHashMap<>();
        for (var text :
                training(ASTE.stream().map(set -> "foa/aste-v2/" + set + "/train_triplets.txt"), LineFormat.ASTE)) {
            sentences.computeIfAbsent(
                    key(text.text()),
                    key -> Optional.ofNullable(withEveryFeature.remove(key))
                            .map(other -> withFeaturesOf(text, other))
                            .orElse(text));
        }
        var unjudged = withEveryFeature.values().stream()
                .collect(Collectors.partitioningBy(text -> text.opinions().isEmpty()));
        return List.of(
                new Trainer.Source(List.copyOf(sentences.values()), Style.TERSE, 2, true),
                // SemEval's other sentences name no feature, or judge none in words.
                new Trainer.Source(requireNonNull(unjudged.get(false)), Style.TERSE, 0.5, true),
                new Trainer.Source(requireNonNull(unjudged.get(true)), Style.TERSE, 0.3, true),
                new Trainer.Source(
                        training(DMASTE.stream().map(area -> "foa/dmaste/" + area + "/train.txt"), LineFormat.ASTE),
                        Style.PHRASAL,
                        1,
                        true),
                new Trainer.Source(
                        training(
                                Stream.of("train", "dev").map(part -> "foa/acos/laptop_quad_" + part + ".tsv"),
                                LineFormat.ACOS),
                        Style.OTHER,
                        0.7,
                        true));
    }

    /** Reviews with only a rating, and lists of pros and cons. */
    private List<Tone.Rated> rated() throws IOException {
        List<Tone.Rated> rated = new ArrayList<>();
        gzipped("IntegratedPros.txt").forEach(line -> rated.add(new Tone.Rated(line.replaceAll("</?Pros>", ""), true)));
        gzipped("IntegratedCons.txt")
                .forEach(line -> rated.add(new Tone.Rated(line.replaceAll("</?Cons>", ""), false)));
        gzipped("hatn_electronics_review_positive").forEach(line -> rated.add(new Tone.Rated(line, true)));
        gzipped("hatn_electronics_review_negative").forEach(line -> rated.add(new Tone.Rated(line, false)));
        for (String area : List.of("camera_photo", "electronics")) {
            gzipped(area + ".task.train")
                    .forEach(line -> rated.add(new Tone.Rated(line.substring(2), line.startsWith("1"))));
        }
        gzipped("dmaste_electronics.txt").stream()
                .filter(line -> !line.startsWith("3"))
                .forEach(line -> rated.add(new Tone.Rated(line.substring("5 #### ".length()), line.charAt(0) > '3')));
        return rated.stream().distinct().toList();
    }

    /** Adds the features that a sentence names without judging them, which only the other layer marks. */
    private static AnnotatedText withFeaturesOf(AnnotatedText text, AnnotatedText other) {
        var own = Words.of(text.text()).ranges();
        var theirs = Words.of(other.text()).ranges();
        var opinions = new ArrayList<>(text.opinions());
        for (var opinion : own.size() == theirs.size() ? other.opinions() : List.<Judgement>of()) {
            IntStream.range(0, own.size())
                    .filter(word -> theirs.get(word).overlaps(opinion.feature().orElseThrow()))
                    .mapToObj(own::get)
                    .reduce((first, last) -> new Range(first.start(), last.end()))
                    .filter(feature -> text.opinions().stream()
                            .flatMap(known -> known.feature().stream())
                            .noneMatch(feature::overlaps))
                    .ifPresent(feature ->
                            opinions.add(new Judgement(Optional.of(feature), List.of(), opinion.polarity())));
        }
        return new AnnotatedText(text.text(), opinions);
    }

    private List<AnnotatedText> training(Stream<String> paths, LineFormat format) throws IOException {
        List<AnnotatedText> texts = new ArrayList<>();
        for (String path : paths.filter(wanted).toList()) {
            texts.addAll(usable(lines(path, format)));
        }
        return texts;
    }

    private List<AnnotatedText> usable(List<AnnotatedText> texts) {
        return texts.stream()
                .filter(text ->
                        !isForTuning(text.text()) && keys(text.text()).stream().noneMatch(heldOut::contains))
                .toList();
    }

    private List<AnnotatedText> lines(String path, LineFormat format) throws IOException {
        return format.read(Files.readAllLines(folder.resolve(path)));
    }

    private List<String> gzipped(String name) throws IOException {
        try (var bytes =
                new GZIPInputStream(Files.newInputStream(folder.resolve("reviews/unlabelled/" + name + ".gz")))) {
            return new String(bytes.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank())
                    .toList();
        }
    }

    /** Of the whole text, and of each sentence that is long enough to be told from others. */
    private static List<String> keys(String text) {
        return Stream.concat(
                        Stream.of(key(text)),
                        Words.keysOfSentences(text).stream().filter(key -> key.length() >= LEAST_TELLING_LETTERS))
                .toList();
    }

    private static String key(String text) {
        return String.join("", Words.keysOfSentences(text));
    }
}
