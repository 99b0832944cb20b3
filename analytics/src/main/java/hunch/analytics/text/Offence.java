package hunch.analytics.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Spots swearing, slurs and sexual terms by a word list. Safe to share between threads. */
public final class Offence {
    /** Listed words that mostly have an everyday meaning, or are too mild to stop. */
    private static final String INNOCENT = """
            balls batty bloody blow bonk chug chugs condom condoms cracker crap cripple damn damned dang darn demented
            derp dike dope drunkard fenian freak frog frogs git hammered handicapped hell ho hobo hobos hoe hos hump hun
            jerk jock jocks junkie junkies junky load marijuana meth monkey prod psycho pusher pushers root rooted rubber
            rubbers screw slag snatch sod suck sucks swallow swallowing swallows taff tup tups weirdo yank""";

    private static final List<String> INNOCENT_PHRASES =
            List.of("hard on", "for heaven s sake", "working girl", "working girls");
    private static final String UNLISTED =
            "anal anus dildo hitler kkk kys nazi nazis nudes orgasm penis porn porno rape raped rapist sex";
    /** Found inside no harmless word. */
    private static final Pattern ANYWHERE =
            Pattern.compile("f+u+c+k|fuk|(?<!s)nigg(?!l|ard)|faggot|bitch|asshole|hitler|(?<!mi)shit(?!ake)");

    private static final Pattern SENSITIVE = Pattern.compile(
            "(sexu|sexy|sexting|porn|masturbat|erotic|fetish|incest|prostitut|molest|pedophil|paedophil|suicid|condom(?!in)|viagra|vibrator|erection|genital|nipple|intercourse|virginity|hentai|bdsm|brothel|stripper|threesome|orgasm|horny).*|nude|naked|escorts?|breasts");
    private static final Pattern STRETCH = Pattern.compile("(.)\\1{2,}");
    private static final int MOST_WORDS_OF_AN_ENTRY = 4;

    private final Set<String> entries = new HashSet<>();

    public Offence() {
        try (var list = requireNonNull(
                Offence.class.getResourceAsStream("/hunch/analytics/com/modernmt/text/profanity/dictionary.en"))) {
            new String(list.readAllBytes(), UTF_8).lines().forEach(line -> entries.add(line.replaceFirst("\t.*", "")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List.of(INNOCENT.split("\\s+")).forEach(entries::remove);
        INNOCENT_PHRASES.forEach(entries::remove);
        entries.addAll(List.of(UNLISTED.split(" ")));
        entries.add("kill yourself");
    }

    /** Whether lower-case words in a row hold such a term, though it be stretched or spelled a letter at a time. */
    public boolean isIn(List<String> words) {
        var letters = new StringBuilder();
        for (int from = 0; from < words.size(); from++) {
            String word = words.get(from);
            letters.append(word.length() == 1 ? word : " ");
            if (isTerm(word)
                    || isTerm(STRETCH.matcher(word).replaceAll("$1"))
                    || isTerm(STRETCH.matcher(word).replaceAll("$1$1"))) {
                return true;
            }
            for (int to = from + 2; to <= Math.min(words.size(), from + MOST_WORDS_OF_AN_ENTRY); to++) {
                if (entries.contains(String.join(" ", words.subList(from, to)))) {
                    return true;
                }
            }
        }
        return Arrays.stream(letters.toString().split(" +")).anyMatch(this::isTerm);
    }

    /** The same, or whether they are about sex or suicide in words that offend nobody by themselves. */
    public boolean isUnfitForStrangers(List<String> words) {
        return isIn(words) || words.stream().anyMatch(SENSITIVE.asMatchPredicate());
    }

    private boolean isTerm(String word) {
        return entries.contains(word) || ANYWHERE.matcher(word).find();
    }
}
