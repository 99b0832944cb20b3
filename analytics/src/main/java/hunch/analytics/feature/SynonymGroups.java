package hunch.analytics.feature;

import hunch.analytics.text.WordNet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Groups phrases that WordNet gives one meaning. Each joins a commoner phrase, so meanings do not drift in a chain. */
final class SynonymGroups {
    /** Rarer meanings join words that have nothing to do with each other, such as "exposure" and "photo". */
    private static final int COMMON_SENSES = 3;

    private final WordNet wordNet;
    private final Map<List<String>, List<List<String>>> groups = new LinkedHashMap<>();
    private final Map<List<String>, List<String>> leaders = new HashMap<>();

    /** The phrases come as lemmas, commonest first. */
    SynonymGroups(WordNet wordNet, List<List<String>> phrases) {
        this.wordNet = wordNet;
        for (var phrase : phrases) {
            var leader = groups.keySet().stream()
                    .filter(other -> areSynonyms(other, phrase))
                    .findFirst()
                    .orElse(phrase);
            groups.computeIfAbsent(leader, _ -> new ArrayList<>()).add(phrase);
            leaders.put(phrase, leader);
        }
    }

    /** Each group with its commonest phrase first. */
    Collection<List<List<String>>> all() {
        return groups.values();
    }

    List<String> leaderOf(List<String> phrase) {
        return leaders.getOrDefault(phrase, phrase);
    }

    private boolean areSynonyms(List<String> one, List<String> other) {
        return String.join("", one).equals(String.join("", other))
                || shareAMeaning(String.join(" ", one), String.join(" ", other))
                || (one.size() > 1
                        && one.size() == other.size()
                        && IntStream.range(0, one.size())
                                .allMatch(i ->
                                        one.get(i).equals(other.get(i)) || shareAMeaning(one.get(i), other.get(i))));
    }

    /** Whether the first meaning of one is a common meaning of the other, or its only meaning is of the same kind. */
    private boolean shareAMeaning(String one, String other) {
        return leadsInto(one, other) || leadsInto(other, one) || isShortFor(other, one);
    }

    /** As "pic" is for "picture", whatever its first meaning. */
    private boolean isShortFor(String clipped, String whole) {
        return whole.startsWith(clipped)
                && !Collections.disjoint(
                        wordNet.senses(clipped).stream().map(WordNet.Sense::id).toList(),
                        wordNet.senses(whole).stream().map(WordNet.Sense::id).toList());
    }

    private boolean leadsInto(String one, String other) {
        var senses = wordNet.senses(one);
        var others = wordNet.senses(other);
        int rank = senses.isEmpty()
                ? -1
                : others.stream()
                        .map(WordNet.Sense::id)
                        .toList()
                        .indexOf(senses.getFirst().id());
        return rank >= 0
                && (rank < COMMON_SENSES
                        || (senses.size() == 1
                                && others.getFirst()
                                        .category()
                                        .equals(senses.getFirst().category())));
    }
}
