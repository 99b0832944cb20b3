package hunch.engine.model;

import hunch.engine.design.Taxonomy;
import hunch.engine.design.Verification;
import hunch.engine.extraction.Extraction;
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

    public Role role(int seat, int seats, int segmentNumber) {
        return flow.playerSelection().role(rules.roles(), seat, seats, segmentNumber);
    }

    public Optional<Action<?>> action(String name) {
        return rules.roles().stream()
                .flatMap(role -> role.actions().stream())
                .filter(action -> action.name().equals(name))
                .findFirst();
    }
}
