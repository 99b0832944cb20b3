package hunch.server.input;

import hunch.server.platform.Rejection;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which of a file's columns holds the text, and which the id. */
record Columns(int text, OptionalInt id) {
    private static final Pattern TEXT_NAME = Pattern.compile(
            "(customer|full|user|product)?(reviews?|comments?|feedback|sentence|post|message|opinion|text|body|content)(text|body|content)?");
    private static final int LEAST_WORDS_OF_PROSE = 3;

    /** Finds them by name, or else by being the only column of prose in the sample. */
    static Columns find(TextFile file, List<String> names, List<List<String>> sample) {
        var id = where(names, name -> plain(name).equals("id")).stream()
                .mapToInt(index -> index)
                .findFirst();
        if (id.isEmpty()) {
            id = where(names, name -> plain(name).equals("reviewid")).stream()
                    .mapToInt(index -> index)
                    .findFirst();
        }
        var named = where(names, name -> isTextName(file, name));
        if (file.options().textColumn().isPresent() && named.isEmpty()) {
            throw Rejection.badInput(file.name() + " has no column \""
                    + file.options().textColumn().get() + "\"; its columns are " + listed(names));
        }
        var exact = where(
                names,
                name -> name.strip()
                        .equalsIgnoreCase(file.options().textColumn().orElse("text")));
        var candidates = !exact.isEmpty()
                ? exact
                : !named.isEmpty()
                        ? named
                        : IntStream.range(0, names.size()).boxed().toList();
        var prose =
                candidates.stream().filter(column -> isProse(sample, column)).toList();
        // A column called "review" may hold stars, beside the real text under a name of its own.
        if (exact.isEmpty()
                && file.options().textColumn().isEmpty()
                && prose.isEmpty()
                && isNumeric(sample, candidates.getFirst())) {
            prose = IntStream.range(0, names.size())
                    .filter(column -> isProse(sample, column))
                    .boxed()
                    .toList();
        }
        var found = prose.isEmpty() ? candidates : prose;
        if (found.size() != 1) {
            var choices = found.stream().map(names::get).toList();
            throw new Rejection(
                    400,
                    "choose-column",
                    file.name()
                            + (prose.isEmpty() && named.isEmpty()
                                    ? ": no column looks like the text"
                                    : ": more than one column could hold the text")
                            + "; choose one of " + listed(choices) + " with --text-column",
                    choices);
        }
        return new Columns(found.getFirst(), id);
    }

    static boolean isTextName(TextFile file, String name) {
        return file.options()
                .textColumn()
                .map(wanted -> wanted.equals(name) || plain(wanted).equals(plain(name)))
                .orElseGet(() -> isTextName(name));
    }

    static boolean isTextName(String name) {
        return TEXT_NAME.matcher(plain(name)).matches();
    }

    static boolean isProse(String cell) {
        return cell.strip().split("\\s+", LEAST_WORDS_OF_PROSE).length == LEAST_WORDS_OF_PROSE;
    }

    private static boolean isProse(List<List<String>> sample, int column) {
        var cells = filled(sample, column);
        return cells.stream().filter(Columns::isProse).count() * 2 > cells.size();
    }

    private static boolean isNumeric(List<List<String>> sample, int column) {
        return filled(sample, column).stream()
                .noneMatch(cell -> cell.codePoints().anyMatch(Character::isLetter));
    }

    private static List<String> filled(List<List<String>> sample, int column) {
        return sample.stream()
                .filter(row -> column < row.size())
                .map(row -> row.get(column))
                .filter(cell -> !cell.isBlank())
                .toList();
    }

    private static List<Integer> where(List<String> names, Predicate<String> test) {
        return IntStream.range(0, names.size())
                .filter(index -> test.test(names.get(index)))
                .boxed()
                .toList();
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    static String listed(List<String> names) {
        return names.stream()
                .limit(30)
                .map(name -> '"' + name.replaceAll("\\s+", " ") + '"')
                .collect(Collectors.joining(", "));
    }
}
