package hunch.server.study;

import hunch.server.platform.Ids;

/**
 * One researcher's material.
 *
 * @param name what commands and the API call it
 * @param code the unguessable part of the link to play it
 * @param rehearsal whether simulated players may enter
 */
public record Study(
        long id, String name, String code, long ownerId, Material kind, boolean rehearsal, Settings settings) {
    /** What it was made from. */
    public enum Material {
        REVIEWS,
        FEATURES,
        POSTS,
        BOOKMARKS;

        /** Whether it is played in OpinionMatch and FeatureGuess. */
        public boolean isOfOpinions() {
            return this == REVIEWS || this == FEATURES;
        }
    }

    /** Whether it is a teacher's pasted list, which has no owner and can be reached only through its room. */
    public boolean isClass() {
        return ownerId == 0;
    }
    /** What players are shown. */
    public String title() {
        return settings.title();
    }

    /** What exports call a player: the same within a study, and no use for matching people across studies. */
    public String pseudonym(long playerId) {
        return "p" + Ids.text(Ids.of(id + " " + code + " " + playerId));
    }
}
