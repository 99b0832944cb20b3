package hunch.server.study;

import hunch.server.account.Account;
import hunch.server.platform.Ids;

/**
 * One researcher's material.
 *
 * @param name what commands and the API call it
 * @param title what players are shown
 * @param code the unguessable part of the link to play it
 * @param listed whether the home page offers it to everyone
 * @param rehearsal whether simulated players may enter
 */
public record Study(long id, String name, String title, String code, long ownerId, boolean listed, boolean rehearsal) {
    /** What exports call a player: the same within a study, and no use for matching people across studies. */
    public String pseudonym(long playerId) {
        return "p" + Ids.text(Ids.of(id + " " + code + " " + playerId));
    }

    public boolean isOpenTo(Account account) {
        return account.operator() || account.id() == ownerId;
    }
}
