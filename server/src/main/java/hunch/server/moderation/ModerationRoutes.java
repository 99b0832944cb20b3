package hunch.server.moderation;

import hunch.server.platform.Replies;
import hunch.server.player.Admission;
import hunch.server.player.Presences;
import hunch.server.problem.Bans;
import hunch.server.study.Study;
import hunch.server.study.StudyWork;
import hunch.server.web.Endpoints;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;
import org.jdbi.v3.core.Handle;

/** The HTTP API of a study's moderation queue. {@code onBan} and {@code recount} are told the study, to bring its challenges and harvest up to date. */
public record ModerationRoutes(
        StudyWork work, Presences presences, ObjLongConsumer<Handle> onBan, LongFunction<Future<?>> recount) {
    public record Sanction(Measure measure) {}

    public enum Measure {
        BAN,
        /** Dismisses the reports, and lifts a ban. */
        CLEAR
    }

    private record Judged(Study study, long playerId, boolean banned) {}

    public void mount(Endpoints api) {
        var queue = work.reading((handle, study, _) -> ModerationQueue.of(handle, study));
        api.get("/studies/:name/moderation", "The reported and the banned players")
                .json(ModerationQueue.class, queue);
        api.post(
                        "/studies/:name/moderation/:player",
                        "Bans a player, which takes their votes out of the harvest, or clears them")
                .body(Sanction.class)
                .json(
                        ModerationQueue.class,
                        request -> work.writing(this::judge, recount)
                                .apply(request)
                                .compose(judged -> {
                                    if (judged.banned()) {
                                        presences.turnOut(
                                                judged.playerId(),
                                                judged.study().code(),
                                                Admission.BANNED);
                                    }
                                    return queue.apply(request);
                                }));
    }

    private Judged judge(Handle handle, Study study, RoutingContext request) {
        boolean banned = Replies.body(request, Sanction.class).measure() == Measure.BAN;
        long player = ModerationQueue.player(handle, study, request.pathParam("player"));
        Bans.set(handle, study.id(), player, banned);
        if (banned) {
            onBan.accept(handle, study.id());
        } else {
            Complaints.clear(handle, study.id(), player);
        }
        return new Judged(study, player, banned);
    }
}
