package hunch.server.simulation;

import static hunch.server.game.HostedTagTwins.tagsIn;

import hunch.engine.match.View;
import hunch.engine.structure.InputAgreement;
import hunch.engine.tagtwins.TagTwins;
import hunch.engine.typing.Words;
import hunch.server.game.StandIn;
import hunch.server.protocol.ServerMessage;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Simulated players of TagTwins. They tag with the longest words of a description, and call "the same" if theirs has a partner's tag. */
public record Taggers(double accuracy) implements Strategy {
    private static final List<String> VAGUE_TAGS = List.of("website", "link", "reading", "stuff", "online", "later");
    private static final int TAGS_GIVEN = 2;

    @Override
    public boolean wantsToMove(View view) {
        return !view.actions().isEmpty()
                && (tagsIn(view, true).size() < TAGS_GIVEN
                        || !tagsIn(view, false).isEmpty());
    }

    @Override
    public StandIn.Play play(ServerMessage.State state, Temper temper, Random random) {
        var view = state.view();
        var page = view.inputs().getFirst();
        var words = Words.of(String.valueOf(page.get(TagTwins.DESCRIPTION.name())));
        boolean right = temper == Temper.HONEST && random.nextDouble() < accuracy;
        if (tagsIn(view, true).size() >= TAGS_GIVEN) {
            boolean fits = tagsIn(view, false).stream().anyMatch(words::contains);
            return new StandIn.Play(
                    InputAgreement.CALL, temper == Temper.COLLUDER || (right ? fits : random.nextBoolean()));
        }
        var barred = Stream.of(
                        tagsIn(view, true),
                        tagsIn(view, false),
                        Words.of(String.valueOf(page.get(TagTwins.TITLE.name()))))
                .flatMap(List::stream)
                .toList();
        var apt = words.stream()
                .filter(_ -> right)
                .sorted(Comparator.comparingInt(String::length).reversed());
        return Stream.concat(
                        apt,
                        VAGUE_TAGS.stream().skip(temper == Temper.COLLUDER ? 0 : random.nextInt(VAGUE_TAGS.size() - 1)))
                .filter(tag -> !barred.contains(tag))
                .findFirst()
                .map(tag -> new StandIn.Play(TagTwins.TAG, tag))
                .orElse(StandIn.Play.PASS);
    }
}
