package hunch.server.room;

import hunch.server.platform.Rejection;
import hunch.server.protocol.RoomForm;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who is in a room, who hosts it, and who may come in. */
final class Roster {
    private static final int MOST_SPECTATORS = 40;

    private final RoomForm form;
    private final Map<Long, Member> byPlayer = new LinkedHashMap<>();
    private final Set<Long> removed;
    private long hostId;
    private boolean locked;
    private int lastNumber;

    Roster(RoomForm form, RoomRow.People stored) {
        this.form = form;
        removed = new HashSet<>(stored.removed());
        hostId = stored.hostId();
        locked = stored.locked();
    }

    List<Member> all() {
        return List.copyOf(byPlayer.values());
    }

    Optional<Member> withId(long playerId) {
        return Optional.ofNullable(byPlayer.get(playerId));
    }

    Optional<Member> withNumber(int number) {
        return byPlayer.values().stream()
                .filter(member -> member.number() == number)
                .findFirst();
    }

    Optional<Member> host() {
        return withId(hostId);
    }

    boolean isHost(Member member) {
        return member.playerId() == hostId;
    }

    boolean isLocked() {
        return locked;
    }

    boolean isFull() {
        return count(false) >= form.mostPlayers();
    }

    /** What a newcomer would be in the room, if they may come in. With every seat taken, they watch. */
    RoomRow.Enrolled enrol(long playerId, String name, boolean wantsToWatch) {
        if (removed.contains(playerId)) {
            throw new Rejection(403, "removed", "The host has removed you from this room.");
        }
        if (locked) {
            throw new Rejection(403, "room-locked", "The host has locked this room.");
        }
        boolean watching = wantsToWatch || isFull();
        if (watching && count(true) >= MOST_SPECTATORS) {
            throw new Rejection(
                    409,
                    "room-full",
                    "A room holds " + form.mostPlayers() + " players and " + MOST_SPECTATORS + " spectators.");
        }
        return new RoomRow.Enrolled(playerId, lastNumber + 1, unlikeTheOthers(name), watching);
    }

    void add(Member member) {
        lastNumber = Math.max(lastNumber, member.number());
        byPlayer.put(member.playerId(), member);
        member.presence().join(member);
    }

    void drop(Member member) {
        byPlayer.remove(member.playerId());
    }

    void bar(Member member) {
        removed.add(member.playerId());
    }

    void lock(boolean shut) {
        locked = shut;
    }

    /** To whoever has been here longest, players before spectators, if anyone is here. */
    void handOver() {
        byPlayer.values().stream()
                .filter(member -> member.presence().isConnected())
                .min(Comparator.comparing(Member::isWatching).thenComparingInt(Member::number))
                .ifPresent(member -> hostId = member.playerId());
    }

    RoomRow.People stored() {
        return new RoomRow.People(
                hostId,
                locked,
                byPlayer.values().stream().map(Member::enrolled).toList(),
                removed.stream().sorted().toList());
    }

    private long count(boolean watching) {
        return byPlayer.values().stream()
                .filter(member -> member.isWatching() == watching)
                .count();
    }

    private String unlikeTheOthers(String name) {
        return Stream.iterate(1, copy -> copy + 1)
                .map(copy -> copy == 1 ? name : name + " " + copy)
                .filter(unique -> byPlayer.values().stream()
                        .noneMatch(member -> member.name().equalsIgnoreCase(unique)))
                .findFirst()
                .orElseThrow();
    }
}
