package hunch.server.curation;

import hunch.analytics.English;
import hunch.analytics.feature.Feature;
import hunch.analytics.feature.FeatureIndex;
import hunch.analytics.feature.FeatureMethod;
import hunch.analytics.feature.FeatureProfiler;
import hunch.analytics.summary.Summariser;
import hunch.engine.typing.Words;
import hunch.server.game.FeatureCard;
import hunch.server.game.HostedFeatureGuess;
import hunch.server.platform.Ids;
import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import hunch.server.problem.Problems;
import hunch.server.problem.Referee;
import hunch.server.problem.Votes;
import hunch.server.study.Study;
import hunch.server.study.StudyRows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** A study's features, which are the problems of FeatureGuess: mined at import, and then the researcher's to edit. It blocks. */
public record Cards(English english, HostedFeatureGuess game) {
    private static final int MOST_MINED = 60;
    private static final int MOST_SYNONYMS = 50;
    private static final Pattern NAME = Pattern.compile("(?=.*\\p{L})[\\p{L}\\p{M}\\p{N} '’./&+-]{1,60}");

    /** The house describes it only if it has {@code hints}. */
    public record Card(String id, String name, List<String> synonyms, int mentions, int hints, boolean dropped) {}

    public record Naming(String name, List<String> synonyms) {}

    /** Adds the mined features that the house can hint at. Those already there stay, with their votes and edits. */
    public int mine(Handle handle, Study study) {
        // The guesser can see the title, so what it names is no secret.
        Set<String> taken = new HashSet<>();
        Words.of(study.title()).forEach(word -> taken.addAll(english.wordNet().baseForms(word)));
        stored(handle, study)
                .forEach(problem -> taken.addAll(cardOf(problem).asFeature().names()));
        var sentences = english.sentences(StudyRows.sample(handle, study.id()).iterator());
        var features = FeatureMethod.JUDGED.find(sentences, english.wordNet()).stream()
                .limit(MOST_MINED)
                .toList();
        Map<Long, String> contents = new LinkedHashMap<>();
        new FeatureProfiler(english.wordNet())
                .profile(features, sentences).stream()
                        .filter(profile -> profile.feature().names().stream()
                                .allMatch(name -> Collections.disjoint(
                                        taken, english.wordNet().baseForms(name))))
                        .map(game::card)
                        .filter(card -> !card.hints().isEmpty())
                        .forEach(card -> contents.put(Ids.next(), Json.write(card)));
        Problems.insert(handle, study.id(), game.name(), contents);
        return contents.size();
    }

    /** Most mentioned first. One that was merged into another is gone. */
    List<Card> all(Handle handle, Study study) {
        return stored(handle, study).stream()
                .map(problem -> {
                    var card = cardOf(problem);
                    return new Card(
                            Ids.text(problem.id()),
                            card.feature(),
                            card.synonyms(),
                            card.mentions(),
                            card.hints().size(),
                            problem.dropped());
                })
                .sorted(Comparator.comparingInt(Card::mentions).reversed().thenComparing(Card::name))
                .toList();
    }

    void add(Handle handle, Study study, Naming naming) {
        insert(handle, study, List.of(checked(handle, study, naming, Set.of())));
    }

    /** Adds those whose names are new, and returns how many. A synonym belongs to the first that has it. */
    public int addAll(Handle handle, Study study, List<Naming> namings) {
        Set<String> taken = new HashSet<>();
        stored(handle, study)
                .forEach(problem -> taken.addAll(cardOf(problem).asFeature().names()));
        List<List<String>> fresh = new ArrayList<>();
        for (var naming : namings) {
            var names = namesOf(naming);
            if (!taken.contains(names.getFirst())) {
                fresh.add(names.stream().filter(taken::add).toList());
            }
        }
        insert(handle, study, fresh);
        return fresh.size();
    }

    /** The house hints from the study's reviews, or where they never mention it, from the dictionary. */
    private void insert(Handle handle, Study study, List<List<String>> names) {
        var sentences = english.sentences(StudyRows.sample(handle, study.id()).iterator());
        var index =
                new FeatureIndex(names.stream().map(each -> feature(each, 0)).toList(), english.wordNet());
        var mentions = sentences.stream()
                .flatMap(sentence -> index.in(sentence).stream()
                        .map(mention -> mention.feature().name())
                        .distinct())
                .collect(Collectors.toMap(name -> name, _ -> 1, Integer::sum));
        Map<Long, String> contents = new LinkedHashMap<>();
        new FeatureProfiler(english.wordNet())
                        .profile(
                                names.stream()
                                        .map(each -> feature(each, mentions.getOrDefault(each.getFirst(), 0)))
                                        .toList(),
                                sentences)
                        .stream()
                        .map(profile -> game.card(profile).as(FeatureCard.Origin.EDITED))
                        .map(card -> card.mentions() == 0 ? game.defined(card) : card)
                        .forEach(card -> contents.put(Ids.next(), Json.write(card)));
        Problems.insert(handle, study.id(), game.name(), contents);
    }

    void rename(Handle handle, Study study, String id, Naming naming) {
        var problem = named(handle, study, id);
        Problems.rewrite(
                handle,
                problem.id(),
                Json.write(
                        game.edited(cardOf(problem), checked(handle, study, naming, Set.of(problem.id())), List.of())));
    }

    /** The other takes over its names and its votes. */
    void merge(Handle handle, Study study, String id, String intoId) {
        var merged = named(handle, study, id);
        var into = named(handle, study, intoId);
        if (merged.id() == into.id()) {
            throw Rejection.badInput("A feature cannot be merged into itself.");
        }
        var names = Stream.of(into, merged)
                .flatMap(problem -> cardOf(problem).asFeature().names().stream())
                .distinct()
                .toList();
        Problems.rewrite(handle, into.id(), Json.write(game.edited(cardOf(into), names, List.of(cardOf(merged)))));
        Problems.rewrite(handle, merged.id(), Json.write(cardOf(merged).as(FeatureCard.Origin.MERGED)));
        Votes.move(handle, merged.id(), into.id());
        setDropped(handle, study, merged, true);
        setDropped(handle, study, into, false);
    }

    void setDropped(Handle handle, Study study, String id, boolean dropped) {
        setDropped(handle, study, named(handle, study, id), dropped);
    }

    private void setDropped(Handle handle, Study study, Problems.Stored problem, boolean dropped) {
        Problems.setDropped(handle, problem.id(), dropped);
        Referee.of(handle, study.id()).recount(handle, game.game(), problem.id());
    }

    /** The name and then the synonyms. */
    private static List<String> namesOf(Naming naming) {
        var names = Stream.concat(
                        Stream.of(naming.name()), naming.synonyms().stream().filter(synonym -> !synonym.isBlank()))
                .map(Summariser::folded)
                .distinct()
                .toList();
        names.stream().filter(NAME.asMatchPredicate().negate()).findFirst().ifPresent(name -> {
            throw Rejection.badInput(
                    "\"" + name.replaceFirst("(?s)(.{40}).+", "$1…")
                            + "\" cannot be guessed: it takes a word or a few, of at most 60 letters, digits, spaces and hyphens.");
        });
        if (names.size() > MOST_SYNONYMS + 1) {
            throw Rejection.badInput("A feature has at most " + MOST_SYNONYMS + " synonyms.");
        }
        return names;
    }

    /** Its names, none of which another feature may have. */
    private List<String> checked(Handle handle, Study study, Naming naming, Set<Long> own) {
        var names = namesOf(naming);
        for (var other : stored(handle, study)) {
            var card = cardOf(other);
            if (!own.contains(other.id())
                    && !Collections.disjoint(names, card.asFeature().names())) {
                throw new Rejection(
                        409,
                        "name-taken",
                        "The feature \"" + card.feature() + "\" already has that name. "
                                + (other.dropped() ? "Restore it." : "Merge the two."));
            }
        }
        return names;
    }

    private Problems.Stored named(Handle handle, Study study, String id) {
        return stored(handle, study).stream()
                .filter(problem -> Ids.text(problem.id()).equals(id))
                .findFirst()
                .orElseThrow(() -> new Rejection(404, "no-such-problem", "This study has no such feature."));
    }

    private List<Problems.Stored> stored(Handle handle, Study study) {
        return Problems.all(handle, study.id(), game.name()).stream()
                .filter(problem -> cardOf(problem).origin() != FeatureCard.Origin.MERGED)
                .toList();
    }

    private static Feature feature(List<String> names, int mentions) {
        return new Feature(names.getFirst(), names.subList(1, names.size()), mentions);
    }

    private static FeatureCard cardOf(Problems.Stored problem) {
        return Json.read(problem.content(), FeatureCard.class);
    }
}
