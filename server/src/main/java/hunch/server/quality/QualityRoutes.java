package hunch.server.quality;

import hunch.analytics.English;
import hunch.server.problem.Referee;
import hunch.server.study.StudyWork;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import java.util.Comparator;
import java.util.function.LongFunction;

/** The HTTP API of a study's quality. */
public record QualityRoutes(StudyWork analysts, LongFunction<Future<?>> catchUp, English english) {
    /** {@code finds} and {@code errs} are the chances that they give a right answer, and a wrong one that was proposed. */
    public record Weighing(String player, double finds, double errs, boolean spotted) {}

    public void mount(Endpoints api) {
        api.get(
                        "/studies/:name/quality",
                        "Agreement, what blind rules would score, what each tau accepts, and the play still needed")
                .json(
                        Quality.class,
                        analysts.after(catchUp, (handle, study, _) -> Quality.of(handle, study.id(), english)));
        api.get("/studies/:name/players", "Each player's estimated reliability, the least reliable first")
                .list(
                        Weighing.class,
                        analysts.after(
                                catchUp,
                                (handle, study, _) -> Referee.of(handle, study.id()).players().entrySet().stream()
                                        .map(entry -> new Weighing(
                                                study.pseudonym(entry.getKey()),
                                                entry.getValue().finds(),
                                                entry.getValue().errs(),
                                                entry.getValue().spotted()))
                                        .sorted(Comparator.<Weighing>comparingDouble(
                                                        player -> player.finds() - player.errs())
                                                .thenComparing(Weighing::player))
                                        .toList()));
    }
}
