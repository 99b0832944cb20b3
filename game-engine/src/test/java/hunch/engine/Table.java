package hunch.engine;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.extraction.Vote;
import hunch.engine.match.Command;
import hunch.engine.match.Match;
import hunch.engine.match.Outcome;
import hunch.engine.match.Phase;
import hunch.engine.match.Progress;
import hunch.engine.match.Result;
import hunch.engine.match.View;
import hunch.engine.model.Action;
import hunch.engine.model.Data;
import hunch.engine.model.Game;
import hunch.engine.model.Occupant;
import java.util.List;

/** Drives one match in a test. */
public final class Table<A> {
    public static final Occupant ADA = Occupant.live(1);
    public static final Occupant BEN = Occupant.live(2);
    public static final Occupant CAI = Occupant.live(3);

    private Match<A> match;
    private List<Occupant> occupants;

    public Table(Game<A> game, long seed, Occupant... occupants) {
        this.occupants = List.of(occupants);
        match = Match.from(game, Progress.start(seed, this.occupants));
    }

    public Table<A> deal(Data... problems) {
        return apply(new Command.Deal(List.of(problems), occupants), 0);
    }

    public <O> Table<A> act(int seat, Action<O> action, O value) {
        return apply(move(seat, action, value), 1);
    }

    public Table<A> pass(int seat) {
        return act(seat, Action.PASS, new Action.Nothing());
    }

    public Table<A> goOn() {
        return apply(new Command.Tick(), match.limitMillis().orElseThrow());
    }

    public Table<A> apply(Command command, long elapsedMillis) {
        var outcome = match.apply(command, elapsedMillis);
        assertThat(outcome).isInstanceOf(Outcome.Applied.class);
        match = ((Outcome.Applied<A>) outcome).match();
        occupants =
                match.progress().seats().stream().map(Progress.Seat::occupant).toList();
        return this;
    }

    /** The code with which the move would be refused, or "accepted". */
    public <O> String answerTo(int seat, Action<O> action, O value) {
        return answerTo(move(seat, action, value), 1);
    }

    public String answerTo(Command command, long elapsedMillis) {
        return match.apply(command, elapsedMillis) instanceof Outcome.Refused<A> refused
                ? refused.refusal().code()
                : "accepted";
    }

    public Match<A> match() {
        return match;
    }

    public View view(int seat) {
        return View.of(match, seat);
    }

    public Result<A> result() {
        return ((Phase.Revealing<A>) match.phase()).result();
    }

    public List<Vote<A>> votes() {
        return result().verdict().statements().stream()
                .flatMap(statement -> result().vote(statement).stream())
                .toList();
    }

    public List<Integer> scores() {
        return match.progress().seats().stream().map(Progress.Seat::score).toList();
    }

    private <O> Command move(int seat, Action<O> action, O value) {
        return new Command.Act(seat, match.progress().segmentsPlayed() + 1, action, value);
    }
}
