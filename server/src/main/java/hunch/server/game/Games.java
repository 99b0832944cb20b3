package hunch.server.game;

import hunch.server.platform.Rejection;
import java.util.List;
import java.util.stream.Collectors;

/** The games that this server hosts. */
public record Games(
        HostedOpinionMatch opinionMatch,
        HostedFeatureGuess featureGuess,
        HostedBuyOrNot buyOrNot,
        HostedTagTwins tagTwins) {
    public List<HostedGame<?>> all() {
        return List.of(opinionMatch, featureGuess, buyOrNot, tagTwins);
    }

    public HostedGame<?> named(String name) {
        return all().stream()
                .filter(game -> game.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Rejection(
                        400,
                        "no-such-game",
                        "The games are " + all().stream().map(HostedGame::name).collect(Collectors.joining(", "))
                                + "."));
    }
}
