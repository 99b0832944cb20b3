package hunch.engine.model;

import hunch.engine.design.Mechanism;
import hunch.engine.design.Taxonomy;
import hunch.engine.design.Verification;
import hunch.engine.extraction.Extraction;
import java.time.Duration;
import java.util.Optional;

/**
 * Definition 2: a social game, whose answers are of type {@code A}. A combination that the thesis rules out is
 * refused here, with the reason.
 */
public record Game<A>(
        String name, Domain<A> domain, Rules<A> rules, Reward<A> reward, Flow flow, Extraction<A> extraction) {

    public Game {
        var verification = Verification.ofRoles(rules.roles().size());
        var objection = Taxonomy.objection(rules.structure(), verification, flow.mechanism(), flow.players());
        if (objection.isPresent()) {
            throw new IllegalArgumentException(name + ": " + objection.get());
        }
        if (rules.roles().size() > flow.seats()) {
            throw new IllegalArgumentException(name + ": there are more roles than seats");
        }
    }

    /** The hybrid form (section 4.3.5), for a group. It ends when its segments are played, however long they take. */
    public Game<A> hybrid(int players) {
        var timing = flow.timing() instanceof Timing.Synchronous timed
                ? new Timing.Synchronous(Duration.ofDays(1), timed.segment(), timed.reveal())
                : flow.timing();
        return with(reward, flow.with(timing, players, Mechanism.HYBRID));
    }

    /** The first to solve a segment earn most. */
    public Game<A> racing() {
        return with(reward.withPlaces(), flow);
    }

    /** With so many times as long for everything. */
    public Game<A> slowedBy(int factor) {
        var timing = flow.timing() instanceof Timing.Synchronous(var match, var segment, var reveal)
                ? new Timing.Synchronous(
                        match.multipliedBy(factor), segment.multipliedBy(factor), reveal.multipliedBy(factor))
                : flow.timing();
        return with(reward, flow.with(timing, flow.players(), flow.mechanism()));
    }

    public Game<A> with(Reward<A> otherReward, Flow otherFlow) {
        return new Game<>(name, domain, rules, otherReward, otherFlow, extraction);
    }

    public Optional<Action<?>> action(String name) {
        return rules.roles().stream()
                .flatMap(role -> role.actions().stream())
                .filter(action -> action.name().equals(name))
                .findFirst();
    }
}
