package hunch.analytics.recommendation;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Algorithm 3: which tags say what someone thinks of a page, and not what it is about. */
public final class SubjectiveTags {
    public static final double USUAL_THRESHOLD = 0.1;

    /** In a small community any two tags that have met once look correlated, so the default method wants this many meetings. */
    static final int TELLING_MEETINGS = 5;

    private final Community community;
    private final Predicate<String> lexicon;
    private final double threshold;
    private final int leastMeetings;
    private final BitSet inLexicon = new BitSet();
    private final int[] uses;
    private final Long2IntOpenHashMap meetings = new Long2IntOpenHashMap();

    /** @param threshold ε */
    SubjectiveTags(Community community, Predicate<String> lexicon, double threshold, int leastMeetings) {
        this.community = community;
        this.lexicon = lexicon;
        this.threshold = threshold;
        this.leastMeetings = leastMeetings;
        var tags = community.saveTags();
        uses = new int[tags.width()];
        for (int at = 0; at < tags.entries(); at++) {
            int tag = tags.column(at);
            if (uses[tag]++ == 0 && lexicon.test(community.catalogue().terms().get(tag))) {
                inLexicon.set(tag);
            }
        }
        for (int save = 0; save < tags.height(); save++) {
            for (int at = tags.start(save); at < tags.end(save); at++) {
                if (inLexicon.get(tags.column(at))) {
                    for (int other : tags.columnsOf(save)) {
                        meetings.addTo(pair(other, tags.column(at)), 1);
                    }
                }
            }
        }
    }

    /** Those of a bookmark, which need not be in the community. */
    public List<String> of(Save save) {
        var terms = community.catalogue().terms();
        int[] all = terms.known(save.tags().stream().map(Save::plain));
        return save.tags().stream()
                .filter(tag -> lexicon.test(Save.plain(tag))
                        && isAVerdict(Save.plain(tag), terms.numberOf(Save.plain(tag)), save.title(), all))
                .toList();
    }

    /** The user-website matrix (table 5.2): 1 for a save, and 2 for one with a subjective tag. */
    Sparse ratings() {
        var saved = community.saved();
        var ratings = new Sparse.Writer();
        for (int user = 0; user < saved.height(); user++) {
            for (int save = saved.start(user); save < saved.end(user); save++) {
                ratings.add(saved.column(save), hasOne(save) ? 2 : 1);
            }
            ratings.endRow();
        }
        return ratings.toMatrix(saved.width());
    }

    private boolean hasOne(int save) {
        var tags = community.saveTags();
        var catalogue = community.catalogue();
        for (int at = tags.start(save); at < tags.end(save); at++) {
            int tag = tags.column(at);
            if (inLexicon.get(tag)
                    && isAVerdict(
                            catalogue.terms().get(tag),
                            tag,
                            catalogue.titles().get(community.saved().column(save)),
                            tags.columnsOf(save))) {
                return true;
            }
        }
        return false;
    }

    private boolean isAVerdict(String word, int tag, String title, int[] all) {
        return !TitleWords.of(title).contains(word)
                && Arrays.stream(all).noneMatch(other -> other != tag && areCorrelated(other, tag));
    }

    /** Equation 5.1, as PCOR(other tag, candidate). */
    private boolean areCorrelated(int other, int candidate) {
        int met = meetings.get(pair(other, candidate));
        return met >= leastMeetings && (double) met / uses[other] >= threshold;
    }

    private static long pair(int other, int candidate) {
        return (long) other << 32 | Integer.toUnsignedLong(candidate);
    }
}
