package hunch.server.match;

import hunch.engine.match.Command;
import hunch.engine.match.Match;
import hunch.engine.match.Outcome;
import hunch.engine.match.Phase;
import hunch.engine.match.Progress;
import hunch.engine.model.Data;
import hunch.engine.model.Occupant;
import hunch.engine.model.Segment;
import hunch.server.game.StandIn;
import hunch.server.problem.ProblemPool;
import hunch.server.problem.Problems;
import hunch.server.problem.Votes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jdbi.v3.core.Handle;

/**
 * The problems of one segment, and who plays it.
 *
 * @param replays by seat, the recordings that stand in for a live player
 */
record Casting(List<Long> problemIds, Command.Deal deal, Map<Integer, StandIn> replays) {
    private record Loaded<A>(long id, Data data, List<Votes.Cast<A>> votes) {}

    /** Reads the problems, and finds a recording for each empty seat that can take one. This blocks. */
    static <A> Casting prepare(Handle handle, Venue<A> venue, Match<A> match, List<ProblemPool.Choice> choices) {
        var game = venue.game();
        boolean needsNoReplay =
                match.progress().people() == match.progress().seats().size();
        var problems = choices.stream()
                .map(choice -> needsNoReplay && choice.retired()
                        ? new Loaded<A>(
                                choice.id(),
                                venue.stock()
                                        .retired(
                                                choice.id(),
                                                () -> load(handle, venue, choice.id())
                                                        .data()),
                                List.of())
                        : load(handle, venue, choice.id()))
                .toList();
        var occupants = new ArrayList<>(match.progress().seats().stream()
                .map(Progress.Seat::occupant)
                .map(occupant -> occupant.isLive() ? occupant : Occupant.HOUSE)
                .toList());
        Map<Integer, StandIn> replays = new HashMap<>();
        for (int seat = 0; seat < occupants.size(); seat++) {
            if (occupants.get(seat).isLive()) {
                continue;
            }
            var segment = trial(match, deal(problems, occupants));
            var shown = game.rules().inputs(segment, seat);
            var inputs = problems.stream()
                    .filter(problem -> shown.contains(problem.data()))
                    .toList();
            var vote = game.rules().isReplayable(segment.roles().get(seat))
                    ? bestToReplay(inputs, occupants)
                    : Optional.<Votes.Cast<A>>empty();
            if (vote.isPresent()) {
                var recording = Segments.recording(
                                handle, venue.study().id(), vote.get().segment())
                        .orElseThrow();
                replays.put(seat, recording.replay(game, vote.get().seat()));
                occupants.set(seat, Occupant.replayOf(vote.get().vote().person()));
            }
            if (inputs.size() > 1 && game.rules().isReplayable(segment.roles().get(seat))) {
                // A stand-in has no use for a choice, and a recording has made its own.
                long picked =
                        vote.map(Votes.Cast::problemId).orElse(inputs.getFirst().id());
                problems = problems.stream()
                        .filter(problem -> problem.id() == picked)
                        .toList();
            }
        }
        return new Casting(problems.stream().map(Loaded::id).toList(), deal(problems, occupants), replays);
    }

    private static <A> Loaded<A> load(Handle handle, Venue<A> venue, long id) {
        var referee = venue.stock().referee();
        var votes = referee.counting(handle, venue.game(), List.of(id)).stream()
                .filter(cast -> !referee.isSpotted(cast.vote().person()))
                .toList();
        return new Loaded<>(
                id,
                venue.hosted()
                        .data(
                                handle,
                                venue.study().id(),
                                Problems.withId(handle, id).content(),
                                venue.game()
                                        .extraction()
                                        .tally(votes.stream()
                                                .map(Votes.Cast::vote)
                                                .toList())),
                votes);
    }

    private static <A> Command.Deal deal(List<Loaded<A>> problems, List<Occupant> occupants) {
        return new Command.Deal(problems.stream().map(Loaded::data).toList(), List.copyOf(occupants));
    }

    private static <A> Segment trial(Match<A> match, Command.Deal deal) {
        return ((Phase.Playing<A>)
                        ((Outcome.Applied<A>) match.apply(deal, 0)).match().phase())
                .segment();
    }

    /** Someone else's vote: first one that has never met a person, as it has the most to gain, then the least replayed. */
    private static <A> Optional<Votes.Cast<A>> bestToReplay(List<Loaded<A>> problems, List<Occupant> seated) {
        var votes =
                problems.stream().flatMap(problem -> problem.votes().stream()).toList();
        ToIntFunction<Votes.Cast<A>> peopleMet = cast -> (int) votes.stream()
                .filter(other -> other.problemId() == cast.problemId()
                        && other.vote().person() == cast.vote().person()
                        && other.partner() != Occupant.Kind.HOUSE)
                .count();
        return votes.stream()
                .filter(cast -> !cast.replayed() && !cast.vote().claims().isEmpty())
                .filter(cast -> seated.stream()
                        .noneMatch(occupant -> occupant.person() == cast.vote().person()))
                .min(Comparator.comparingInt(peopleMet));
    }
}
