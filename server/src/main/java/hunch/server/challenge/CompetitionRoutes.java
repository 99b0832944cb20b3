package hunch.server.challenge;

import hunch.engine.featureguess.FeatureGuess;
import hunch.server.platform.Clock;
import hunch.server.platform.Rejection;
import hunch.server.platform.Replies;
import hunch.server.platform.Secrets;
import hunch.server.problem.Problems;
import hunch.server.profile.Ranking;
import hunch.server.study.Settings;
import hunch.server.study.Study;
import hunch.server.study.StudyWork;
import hunch.server.web.Endpoints;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The HTTP API of a study's competitions. */
public record CompetitionRoutes(StudyWork work, Clock clock) {
    private static final int MOST_FEATURES = 30;
    private static final int MOST_COMPETITIONS = 100;

    /** The dates are like 2027-03-01. */
    public record Plan(String title, String opens, String closes, int features) {}

    public record Competition(Billing challenge, Ranking ranking) {}

    public void mount(Endpoints api) {
        api.get("/studies/:name/competitions", "The study's competitions, latest first")
                .list(Competition.class, work.reading((handle, study, _) -> all(handle, study)));
        api.post("/studies/:name/competitions", "Sets up a competition between two dates")
                .body(Plan.class)
                .list(Competition.class, work.writing((handle, study, request) -> {
                    planned(handle, study, Replies.body(request, Plan.class)).insert(handle);
                    return all(handle, study);
                }));
        api.delete("/studies/:name/competitions/:key", "Deletes a competition, with its ranking")
                .list(Competition.class, work.writing((handle, study, request) -> {
                    Challenge.competitions(handle, study.id()).stream()
                            .filter(challenge -> challenge.key().equals(request.pathParam("key")))
                            .findFirst()
                            .orElseThrow(() ->
                                    new Rejection(404, "no-such-challenge", "This study has no such competition."))
                            .delete(handle);
                    return all(handle, study);
                }));
    }

    private List<Competition> all(Handle handle, Study study) {
        return Challenge.competitions(handle, study.id()).stream()
                .map(challenge -> new Competition(
                        Billing.of(challenge, clock.today()), Attempts.ranking(handle, challenge, Optional.empty())))
                .toList();
    }

    private Challenge planned(Handle handle, Study study, Plan plan) {
        var opens = date(plan.opens());
        var closes = date(plan.closes());
        if (closes.isBefore(opens) || closes.isBefore(clock.today())) {
            throw Rejection.badInput("A competition cannot close before it opens, or before today.");
        }
        int most = Math.min(
                MOST_FEATURES,
                Problems.totals(handle, study.id(), FeatureGuess.NAME).problems());
        if (plan.features() < 1 || plan.features() > most) {
            throw Rejection.badInput(
                    most == 0
                            ? "This study has no features to guess."
                            : "A competition here has from 1 to " + most + " features.");
        }
        if (Challenge.competitions(handle, study.id()).size() >= MOST_COMPETITIONS) {
            throw Rejection.badInput("A study has at most " + MOST_COMPETITIONS + " competitions. Delete an old one.");
        }
        return new Challenge(
                study.id(),
                Secrets.create(4),
                Settings.checkedTitle(plan.title()),
                opens,
                closes,
                plan.features(),
                List.of());
    }

    private static LocalDate date(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException _) {
            throw Rejection.badInput("A date is written like 2027-03-01.");
        }
    }
}
