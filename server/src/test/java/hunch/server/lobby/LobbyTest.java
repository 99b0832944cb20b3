package hunch.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.match.View;
import hunch.engine.model.Occupant;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.protocol.ServerMessage.Offer;
import hunch.server.testing.ServerTest;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LobbyTest extends ServerTest {
    @ParameterizedTest
    @ValueSource(strings = {OPINION_MATCH, FEATURE_GUESS})
    void someoneAloneOnAFreshServerPlaysTheHouseAfterFiveSeconds(String game) {
        server.alone(server.demo(), game, ada);

        assertThat(ada.partner().kind()).isEqualTo(Occupant.Kind.HOUSE);
    }

    @Test
    void anUnreadyPlayerLosesTheSeatAndThePartnerPlaysOn() {
        ada.queue(server.demo(), OPINION_MATCH);
        ben.queue(server.demo(), OPINION_MATCH);
        server.advance(250);
        ada.send(new ClientMessage.Ready());
        ada.await(Offer.class, Offer::ready);

        server.advance(7_250);

        assertThat(ben.awaitError()).isEqualTo("not-ready");
        ada.await(View.Stage.PLAYING);
        assertThat(ada.partner().kind()).isEqualTo(Occupant.Kind.HOUSE);
    }

    @Test
    void whenOneDropsDuringTheReadyCheckTheOtherIsBackInLine() {
        ada.queue(server.demo(), OPINION_MATCH);
        ben.queue(server.demo(), OPINION_MATCH);
        server.advance(250);
        ada.await(Offer.class);

        ben.drop();

        assertThat(ada.await(ServerMessage.Queued.class).countdown().leftMillis())
                .isEqualTo(4_750);
    }

    @Test
    void queueingTwiceOrFromTwoTabsTakesOneSeat() {
        ada.queue(server.demo(), OPINION_MATCH);
        ada.queue(server.demo(), OPINION_MATCH);
        var otherTab = server.reconnect(ada);

        var state = server.alone(server.demo(), OPINION_MATCH, otherTab);

        assertThat(ada.awaitError()).isEqualTo("replaced");
        assertThat(state.people()).hasSize(1);
        otherTab.send(new ClientMessage.Queue(server.demo(), FEATURE_GUESS));
        assertThat(otherTab.await(ServerMessage.State.class).match()).isEqualTo(state.match());
    }

    @Test
    void thirtyPlayersBehindOneAddressAllGetAPartner() {
        String study = server.demo();
        var pupils = Stream.generate(server::newPlayer).limit(30).toList();
        pupils.forEach(pupil -> pupil.queue(study, OPINION_MATCH));
        server.advance(250);
        pupils.forEach(pupil -> pupil.send(new ClientMessage.Ready()));

        var matches = pupils.stream()
                .collect(Collectors.groupingBy(
                        pupil -> pupil.await(View.Stage.PLAYING).match(), Collectors.counting()));

        assertThat(matches.values()).hasSize(15).containsOnly(2L);
        assertThat(pupils.stream().map(pupil -> pupil.shown("text")).distinct()).hasSize(15);
    }

    @Test
    void nobodyIsAskedAPassageTwiceEvenIfTheyLeftIt() {
        String study = server.study("one", "The zoom is great.");
        server.alone(study, OPINION_MATCH, ada);
        ada.leave();

        ada.send(new ClientMessage.Queue(study, OPINION_MATCH));

        assertThat(ada.awaitError()).isEqualTo("nothing-left");
    }

    @Test
    void aSimulatedPlayerCannotEnterARealStudy() {
        var simulated = server.socket()
                .hello(Optional.empty(), Optional.of(server.started().contact().token()));

        simulated.send(new ClientMessage.Queue(server.demo(), OPINION_MATCH));

        assertThat(simulated.awaitError()).isEqualTo("not-a-rehearsal");
    }
}
