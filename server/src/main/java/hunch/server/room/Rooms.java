package hunch.server.room;

import hunch.server.game.Games;
import hunch.server.match.Matches;
import hunch.server.participant.Enrolment;
import hunch.server.platform.Clock;
import hunch.server.platform.RateLimit;
import hunch.server.platform.Rejection;
import hunch.server.platform.Workers;
import hunch.server.player.Admission;
import hunch.server.player.NameCheck;
import hunch.server.player.Player;
import hunch.server.player.Presence;
import hunch.server.player.Presences;
import hunch.server.problem.Asked;
import hunch.server.problem.Stocks;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.RoomForm;
import hunch.server.protocol.ServerMessage;
import hunch.server.study.Invitation;
import hunch.server.study.Studies;
import hunch.server.study.Study;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/** Opens rooms, and lets people into them by their codes. It lives on the event loop. */
public final class Rooms {

    private static final int MOST_ROOMS = 5_000;
    private static final String TEACHER = "Teacher";

    /** Makes a study of a pasted word list. It blocks. */
    public interface WordLists {
        Study study(Handle handle, ClientMessage.Teach order, boolean rehearsal);
    }

    /** Has this server run a study that a teacher has just made. */
    public interface Adoption {
        Future<?> adopt(long studyId, long hostId);
    }

    private record Admitted(Study study, Invitation invitation, Set<Long> asked) {}

    private final Matches.Stores stores;
    private final Games games;
    private final Stocks stocks;
    private final NameCheck names;
    private final WordLists wordLists;
    private final Workers listMakers;
    private final Adoption adoption;
    private final Room.Surroundings surroundings;
    private final Map<String, Room> byCode = new HashMap<>();
    private final RateLimit openings = new RateLimit(60, "new rooms");
    private final RateLimit misses = new RateLimit(120, "wrong room codes");

    public Rooms(
            Matches matches,
            Matches.Stores stores,
            Games games,
            Stocks stocks,
            NameCheck names,
            WordLists wordLists,
            Workers listMakers,
            Adoption adoption,
            Clock clock) {
        this.adoption = adoption;
        this.stores = stores;
        this.games = games;
        this.stocks = stocks;
        this.names = names;
        this.wordLists = wordLists;
        this.listMakers = listMakers;
        surroundings = new Room.Surroundings(matches, stores, clock, this::discard);
    }

    public void host(Presence host, ClientMessage.Host request, String address) {
        String name = nameOf(host.player(), request.name());
        String game = games.named(request.game()).name();
        open(
                host,
                address,
                request.form(),
                name,
                Optional.of(game),
                () -> stores.queries()
                        .run(() -> admit(
                                stores.database().read(handle -> Studies.withCode(handle, request.study())),
                                host.player(),
                                request.enrolment())));
    }

    public void teach(Presence host, ClientMessage.Teach request, String address) {
        open(
                host,
                address,
                RoomForm.CLASS,
                TEACHER,
                Optional.empty(),
                () -> listMakers
                        .run(() -> admit(
                                stores.database()
                                        .write(handle -> wordLists.study(
                                                handle, request, host.player().simulated())),
                                host.player(),
                                Optional.empty()))
                        .compose(admitted -> adoption.adopt(
                                        admitted.study().id(), host.player().id())
                                .map(admitted)));
    }

    /** Asking again only repeats where the player is. */
    public void join(Presence guest, ClientMessage.Join request, String address) {
        var room = withCode(request.room(), address);
        String name = nameOf(guest.player(), request.name());
        var study = room.study();
        stores.queries()
                .run(() -> admit(
                        stores.database().read(handle -> Studies.withId(handle, study.id())),
                        guest.player(),
                        request.enrolment()))
                .map(admitted -> {
                    if (room.roster().withId(guest.player().id()).isPresent()) {
                        guest.repeatWhereabouts();
                    } else if (guest.isConnected()) {
                        enter(
                                guest,
                                withCode(room.code(), address),
                                name,
                                request.watching().orElse(false),
                                admitted.asked());
                    }
                    return room;
                })
                .onFailure(failure -> guest.send(ServerMessage.Refused.by(failure)));
    }

    /** Fails as the request would, for someone who must first give up a place on another node. It lets nobody in. */
    public Future<?> vet(Player player, ClientMessage request) {
        return switch (request) {
            case ClientMessage.Join join -> {
                var room = find(join.room()).orElseThrow(Rooms::noSuchRoom);
                if (room.roster().withId(player.id()).isEmpty()) {
                    room.roster()
                            .enrol(
                                    player.id(),
                                    nameOf(player, join.name()),
                                    join.watching().orElse(false));
                }
                yield stores.queries()
                        .run(() -> admit(
                                stores.database()
                                        .read(handle -> Studies.withId(
                                                handle, room.study().id())),
                                player,
                                join.enrolment()));
            }
            case ClientMessage.Host host -> {
                nameOf(player, host.name());
                yield stores.queries()
                        .run(() -> admit(
                                stores.database().read(handle -> Studies.withCode(handle, host.study())),
                                player,
                                host.enrolment()));
            }
            default -> Future.succeededFuture();
        };
    }

    /** Takes someone who has left out of the standings of every room. */
    public void forget(long playerId) {
        byCode.values().forEach(room -> room.forget(playerId));
    }

    /** The study of the room with this code, on whichever node that is. */
    public static Optional<Long> studyOf(Handle handle, String typed) {
        return RoomRow.studyOf(handle, RoomRow.codeOf(typed));
    }

    Optional<Room> find(String typed) {
        return Optional.ofNullable(byCode.get(RoomRow.codeOf(typed))).filter(Room::isOpen);
    }

    /** Once an address has guessed too often, it is not told of a right guess either. */
    void checkGuesses(String address) {
        misses.check(address);
    }

    Rejection missed(String address) {
        misses.take(address);
        return noSuchRoom();
    }

    static Rejection noSuchRoom() {
        return new Rejection(404, "no-such-room", "No room has that code. Check its four letters.");
    }

    private Room withCode(String typed, String address) {
        checkGuesses(address);
        return find(typed).orElseThrow(() -> missed(address));
    }

    public Future<?> resume(List<Long> studies, List<Matches.Interrupted> interrupted, Presences presences) {
        return new Reopening(surroundings, games, presences, this::register).of(studies, interrupted);
    }

    private void open(
            Presence host,
            String address,
            RoomForm form,
            String name,
            Optional<String> game,
            Supplier<Future<Admitted>> admission) {
        if (host.room().isPresent()) {
            host.repeatWhereabouts();
            return;
        }
        if (byCode.size() >= MOST_ROOMS) {
            throw new Rejection(503, "busy", "The server holds " + MOST_ROOMS + " rooms at most. Try again later.");
        }
        openings.take(address);
        admission
                .get()
                .compose(admitted -> {
                    var playable = admitted.invitation().games();
                    String first = game.filter(playable::contains)
                            .or(() -> playable.stream().findFirst())
                            .orElseThrow(() -> new Rejection(409, "nothing-left", "This study has nothing to play."));
                    return stores.writer()
                            .write(handle -> RoomRow.reserve(
                                    handle,
                                    admitted.study().id(),
                                    form,
                                    first,
                                    host.player().id()))
                            .map(row -> {
                                var room =
                                        register(new Room(row, admitted.study(), admitted.invitation(), surroundings));
                                if (host.isConnected() && host.room().isEmpty()) {
                                    enter(host, room, name, form == RoomForm.CLASS, admitted.asked());
                                }
                                room.changed();
                                return room;
                            });
                })
                .onFailure(failure -> host.send(ServerMessage.Refused.by(failure)));
    }

    private static void enter(Presence presence, Room room, String name, boolean watching, Set<Long> asked) {
        var enrolled = room.roster().enrol(presence.player().id(), name, watching);
        if (presence.place().isPresent() || presence.room().isPresent()) {
            presence.leave();
        }
        room.admit(presence, enrolled, asked);
    }

    private Admitted admit(Study study, Player player, Optional<Enrolment> enrolment) {
        Admission.check(stores.database(), study, player, enrolment);
        return stores.database()
                .read(handle -> new Admitted(
                        study, Invitation.of(handle, games, study), Asked.of(handle, player.id(), study.id())));
    }

    private String nameOf(Player player, Optional<String> typed) {
        return typed.filter(name -> !name.isBlank()).map(names::checked).orElse(player.name());
    }

    private Room register(Room room) {
        byCode.put(room.code(), room);
        return room;
    }

    /** A pasted list goes with its room, and so does all that the pupils typed. */
    private void discard(Room room) {
        var study = room.study();
        byCode.remove(room.code());
        stores.writer().write(handle -> {
            if (study.isClass()) {
                Studies.deleteClass(handle, study.id());
            }
            return RoomRow.delete(handle, room.code());
        });
        if (study.isClass()) {
            stocks.forget(study.id());
        }
    }
}
