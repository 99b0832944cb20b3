package hunch.server.player;

import hunch.server.participant.Enrolment;
import hunch.server.participant.Participants;
import hunch.server.platform.Rejection;
import hunch.server.problem.Bans;
import hunch.server.protocol.ServerMessage;
import hunch.server.storage.Database;
import hunch.server.study.Study;
import java.util.Optional;

/** Whether a player may play a study, by whatever way they come to it. */
public final class Admission {
    public static final ServerMessage.Refused BANNED =
            new ServerMessage.Refused("banned", "This study's researcher has barred you from it.");

    private Admission() {}

    /** Stores what they bring, and throws if they may not. This blocks. */
    public static void check(Database database, Study study, Player player, Optional<Enrolment> enrolment) {
        if (player.simulated() && !study.rehearsal()) {
            throw new Rejection(403, "not-a-rehearsal", "Simulated players may enter only a rehearsal study.");
        }
        enrolment.ifPresent(
                brought -> database.write(handle -> Participants.enrol(handle, study, player.id(), brought)));
        if (database.read(handle -> Bans.of(handle, study.id())).contains(player.id())) {
            throw new Rejection(403, BANNED.code(), BANNED.message());
        }
        if (!player.simulated() && !database.read(handle -> Participants.hasConsented(handle, study, player.id()))) {
            throw new Rejection(403, "consent-needed", "This study asks for your consent first. Open its link again.");
        }
    }
}
