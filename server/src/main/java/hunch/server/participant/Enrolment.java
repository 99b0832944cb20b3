package hunch.server.participant;

import java.util.Optional;

/** What a player brings to a study: whether they have just agreed to its consent page, and the ids in their link from Prolific. */
public record Enrolment(Optional<Boolean> consents, Optional<Prolific> prolific) {
    public record Prolific(String participant, String study, String session) {}
}
