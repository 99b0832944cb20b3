package hunch.engine.match;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.SmallGames;
import hunch.engine.featureguess.FeatureGuess;
import hunch.engine.model.Attribute;
import hunch.engine.model.MediaType;
import hunch.engine.model.Nearness;
import hunch.engine.model.Segment;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatchPropertiesTest {
    @Test
    void everyMatchEnds() {
        randomMatches(1).map(RandomMatch::last).forEach(last -> {
            assertThat(last.phase()).isInstanceOf(Phase.Over.class);
            assertThat(last.progress().segmentsPlayed())
                    .isBetween(
                            1,
                            last.game().flow().segments() + last.game().flow().players());
        });
    }

    @Test
    void replayingTheCommandsGivesTheSameMatchFromTheStartOrFromAnySavedProgress() {
        randomMatches(2).forEach(played -> replays(played));
    }

    @Test
    void noViewHoldsWhatItsRoleMayNotKnow() {
        randomMatches(3).flatMap(played -> played.states.stream()).forEach(match -> {
            if (match.phase() instanceof Phase.Playing<?> playing) {
                playing.segment().seats().forEach(seat -> keepsSecrets(match, playing.segment(), seat));
                showsASpectatorOnlyWhatAllSee(match, playing.segment());
            }
        });
    }

    private static Stream<RandomMatch<?>> randomMatches(long seed) {
        var random = new Random(seed);
        return Stream.<RandomMatch<?>>generate(() -> new RandomMatch<>(
                        RandomMatch.GAMES.get(random.nextInt(RandomMatch.GAMES.size())), random.nextLong()))
                .limit(3000);
    }

    private static <A> void replays(RandomMatch<A> played) {
        for (int from = 0; from < played.states.size(); from++) {
            var saved = played.states.get(from);
            if (saved.phase() instanceof Phase.Dealing && saved.phaseMillis() == 0) {
                var match = Match.from(saved.game(), saved.progress());
                for (var step : played.steps.subList(from, played.steps.size())) {
                    match = ((Outcome.Applied<A>) match.apply(step.command(), step.elapsedMillis())).match();
                }
                assertThat(match).isEqualTo(played.last());
            }
        }
    }

    private static void showsASpectatorOnlyWhatAllSee(Match<?> match, Segment segment) {
        var watched = View.of(match, View.SPECTATOR);
        segment.seats().mapToObj(seat -> View.of(match, seat)).forEach(view -> {
            watched.inputs()
                    .forEach(input -> assertThat(view.inputs())
                            .anyMatch(theirs -> theirs.entrySet().containsAll(input.entrySet())));
            assertThat(view.moves())
                    .containsAll(watched.moves().stream()
                            .filter(move -> move.value().isPresent())
                            .toList());
        });
    }

    /** States the secrets afresh for each structure, so that it does not lean on the rules under test. */
    private static void keepsSecrets(Match<?> match, Segment segment, int seat) {
        var view = View.of(match, seat);
        var known = segment.roles().get(seat).knowledge().stream()
                .map(Attribute::name)
                .toList();
        var shownOfOthers = view.moves().stream()
                .filter(move -> move.seat() != seat
                        && move.value().isPresent()
                        && !move.action().equals("pass"))
                .toList();

        assertThat(view.reveal()).isEmpty();
        view.inputs().forEach(input -> assertThat(known).containsAll(input.keySet()));
        switch (match.game().rules().structure()) {
            case OUTPUT_AGREEMENT -> assertThat(shownOfOthers).isEmpty();
            case INPUT_AGREEMENT -> {
                assertThat(view.inputs()).hasSize(1);
                assertThat(shownOfOthers).noneMatch(move -> move.action().equals("call"));
            }
            case OUTPUT_OPTIMISATION -> {
                if (!segment.hasMoved(seat)) {
                    assertThat(shownOfOthers).isEmpty();
                }
            }
            case INVERSION -> {
                if (known.isEmpty()
                        && segment.moves().stream().noneMatch(move -> move.seat() == seat && move.is(Nearness.RIGHT))) {
                    var secret = match.game().rules().inputs(segment, seat).getFirst();
                    String word = secret.type() == MediaType.TEXT
                            ? secret.get(FeatureGuess.FEATURE)
                            : secret.get(SmallGames.CAPTION);
                    assertThat(view.toString()).doesNotContain(word);
                    assertThat(shownOfOthers).noneMatch(move -> move.action().equals("pick"));
                }
            }
        }
    }
}
