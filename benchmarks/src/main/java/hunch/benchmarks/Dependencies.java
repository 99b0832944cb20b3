package hunch.benchmarks;

import hunch.analytics.English;
import hunch.analytics.text.Dependents;
import hunch.analytics.text.Range;
import hunch.analytics.text.Sentence;
import hunch.analytics.text.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "dependencies",
        description = "How often the objects and prepositional dependents found from tags are the treebank's.")
final class Dependencies implements Runnable {
    /** A word of the treebank, by where it starts in its sentence. */
    private record Word(int start, int head, String relation) {}

    @CommandLine.Mixin
    DataSets data;

    @Override
    public void run() {
        var english = English.load();
        Map<String, int[]> counts = new TreeMap<>(Map.of("obj", new int[3], "nmod", new int[3]));
        for (String block : String.join("\n", data.lines("treebank/en_ewt-ud-dev.conllu.gz"))
                .split("\n\n", -1)) {
            String text = block.lines()
                    .filter(line -> line.startsWith("# text = "))
                    .map(line -> line.replaceFirst("# text = ", ""))
                    .findFirst()
                    .orElse("");
            var words = wordsOf(block, text);
            var sentence = english.tagger().tag(text);
            counts.forEach((relation, count) -> {
                var right = words.stream()
                        .filter(word -> word.relation().equals(relation))
                        .map(word -> Map.entry(words.get(word.head()).start(), word.start()))
                        .toList();
                var found = relation.equals("obj") ? objects(sentence) : attached(sentence);
                count[0] += (int) found.stream()
                        .filter(link -> right.stream()
                                .anyMatch(gold ->
                                        holds(link.getKey(), gold.getKey()) && holds(link.getValue(), gold.getValue())))
                        .count();
                count[1] += found.size();
                count[2] += right.size();
            });
        }
        Benchmarks.printHeader(List.of("Relation", "Precision", "Recall"));
        counts.forEach((relation, count) -> Benchmarks.printRow(Stream.of(
                relation,
                Benchmarks.percent((double) count[0] / count[1]),
                Benchmarks.percent((double) count[0] / count[2]))));
    }

    private static List<Word> wordsOf(String block, String text) {
        List<Word> words = new ArrayList<>();
        int from = 0;
        for (var cells : block.lines()
                .filter(line -> line.matches("\\d+\t.*"))
                .map(line -> line.split("\t", -1))
                .toList()) {
            int start = Math.max(from, text.indexOf(cells[1], from));
            words.add(new Word(start, Integer.parseInt(cells[6]) - 1, cells[7]));
            from = start + cells[1].length();
        }
        return words;
    }

    private static List<Map.Entry<Range, Range>> objects(Sentence sentence) {
        return IntStream.range(0, sentence.tokens().size())
                .filter(at -> sentence.tokens().get(at).tag() == Tag.VERB)
                .boxed()
                .flatMap(at -> Dependents.objectOf(sentence, at)
                        .map(object -> Map.entry(sentence.range(at, at + 1), rangeOf(sentence, object)))
                        .stream())
                .toList();
    }

    private static List<Map.Entry<Range, Range>> attached(Sentence sentence) {
        return Dependents.nounPhrases(sentence).stream()
                .flatMap(phrase -> Dependents.attachedTo(sentence, phrase)
                        .map(other -> Map.entry(rangeOf(sentence, phrase), rangeOf(sentence, other.phrase())))
                        .stream())
                .toList();
    }

    private static Range rangeOf(Sentence sentence, Dependents.Phrase phrase) {
        return sentence.range(phrase.span().from(), phrase.span().to());
    }

    private static boolean holds(Range range, int offset) {
        return range.start() <= offset && offset < range.end();
    }
}
