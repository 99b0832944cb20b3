package hunch.server.room;

import hunch.server.game.Games;
import hunch.server.match.Matches;
import hunch.server.match.Recording;
import hunch.server.match.Segments;
import hunch.server.match.Venue;
import hunch.server.player.Player;
import hunch.server.player.Players;
import hunch.server.player.Presences;
import hunch.server.problem.Asked;
import hunch.server.study.Invitation;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import io.vertx.core.Future;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;

/** Brings rooms back after a stop, with their members and matches. */
record Reopening(Room.Surroundings around, Games games, Presences presences, UnaryOperator<Room> register) {
    private record Returning(Player player, RoomRow.Enrolled enrolled, Set<Long> asked) {}

    private record Stored(
            RoomRow row, Study study, Invitation invitation, List<Returning> members, List<Recording> played) {}

    /** An interrupted match that no room claims is given up. */
    Future<?> of(List<Long> studies, List<Matches.Interrupted> interrupted) {
        var unclaimed = new ArrayList<>(interrupted);
        return around.clock()
                .retrying(() -> around.stores()
                        .read(handle -> RoomRow.of(handle, studies).stream()
                                .map(row -> load(handle, row))
                                .toList()))
                .compose(all -> Future.all(all.stream()
                        .map(stored -> {
                            var theirs = interrupted.stream()
                                    .filter(match -> stored.row().matches().contains(match.id()))
                                    .toList();
                            unclaimed.removeAll(theirs);
                            return around.clock()
                                    .retrying(() -> around.matches()
                                            .venue(stored.study(), stored.row().game()))
                                    .map(venue -> reopen(stored, venue, theirs));
                        })
                        .toList()))
                .onSuccess(_ -> unclaimed.forEach(Matches.Interrupted::giveUp));
    }

    private Stored load(Handle handle, RoomRow row) {
        var study = Studies.withId(handle, row.studyId());
        var members = row.people().members().stream()
                .flatMap(enrolled -> Players.withId(handle, enrolled.playerId())
                        .map(player -> new Returning(player, enrolled, Asked.of(handle, player.id(), study.id())))
                        .stream())
                .toList();
        return new Stored(
                row,
                study,
                Invitation.of(handle, games, study),
                members,
                Segments.ofMatches(handle, study.id(), row.matches()));
    }

    private Room reopen(Stored stored, Venue<?> venue, List<Matches.Interrupted> interrupted) {
        var room = register.apply(new Room(stored.row(), stored.study(), stored.invitation(), around));
        for (var member : stored.members()) {
            var presence = presences.of(member.player());
            if (presence.room().isEmpty() && presence.place().isEmpty()) {
                room.admit(presence, member.enrolled(), member.asked());
            }
        }
        if (!stored.row().matches().isEmpty()) {
            var heat = room.newHeat(venue);
            heat.resume(
                    stored.row().matches(),
                    stored.played(),
                    interrupted,
                    room.roster().all());
            room.play(heat);
        }
        room.changed();
        return room;
    }
}
