package hunch.analytics.recommendation;

import java.util.List;
import java.util.function.Predicate;

/**
 * A community, arranged so that the work for one person is bounded however large it grows.
 *
 * @param ratings users by items: 1, or 2 with a subjective tag
 * @param itemTerms tags and title words, weighed by rarity and scaled to a length of 1
 * @param rarity of each term
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Index(
        Community community,
        SubjectiveTags subjective,
        Sparse ratings,
        Sparse savers,
        Popularity popularity,
        Sparse itemTerms,
        Sparse itemsOfTerm,
        Sparse usersOfTag,
        float[] rarity) {
    static final int TERMS_OF_A_USER = 50;
    private static final int TERMS_OF_AN_ITEM = 20;
    private static final int ITEMS_OF_A_TERM = 50;
    private static final int USERS_OF_A_TAG = 100;

    static Index of(Community community, Predicate<String> lexicon) {
        var subjective =
                new SubjectiveTags(community, lexicon, SubjectiveTags.USUAL_THRESHOLD, SubjectiveTags.TELLING_MEETINGS);
        var savers = community.saved().transposed();
        var catalogue = community.catalogue();
        var itemTags = community.itemTags();
        float[] rarity = rarity(itemTags, catalogue.titleWords());
        var itemTerms = Sparse.of(itemTags.height(), itemTags.width(), (sums, item) -> {
                    if (savers.size(item) > 0 || catalogue.offered().get(item)) {
                        itemTags.addRowTo(sums, item, 1);
                        catalogue.titleWords().addRowTo(sums, item, 1);
                        weigh(sums, rarity);
                    }
                })
                .strongest(TERMS_OF_AN_ITEM);
        var userTags = community.userTags();
        var userTerms = Sparse.of(userTags.height(), userTags.width(), (sums, user) -> {
            userTags.addRowTo(sums, user, 1);
            weigh(sums, rarity);
        });
        return new Index(
                community,
                subjective,
                subjective.ratings(),
                savers,
                new Popularity(community, savers),
                itemTerms,
                itemTerms
                        .reweighed((item, _, value) -> value * Math.sqrt(savers.size(item) + 1.0))
                        .transposed()
                        .strongest(ITEMS_OF_A_TERM),
                userTerms.strongest(TERMS_OF_A_USER).transposed().strongest(USERS_OF_A_TAG),
                rarity);
    }

    /** Turns counts of terms into TF-IDF. */
    static void weigh(Sums counts, float[] rarity) {
        counts.normalise(term -> Math.sqrt(counts.get(term)) * rarity[term]);
    }

    private static float[] rarity(Sparse itemTags, Sparse titleWords) {
        float[] rarity = new float[itemTags.width()];
        for (var terms : List.of(itemTags, titleWords)) {
            for (int at = 0; at < terms.entries(); at++) {
                rarity[terms.column(at)]++;
            }
        }
        for (int term = 0; term < rarity.length; term++) {
            rarity[term] = (float) Math.log(1 + (itemTags.height() + 1) / (rarity[term] + 1.0));
        }
        return rarity;
    }
}
