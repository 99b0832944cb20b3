package hunch.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.engine.match.View;
import hunch.server.platform.Json;
import hunch.server.protocol.ClientMessage;
import hunch.server.protocol.ServerMessage;
import hunch.server.protocol.ServerMessage.Attendee;
import hunch.server.testing.ServerTest;
import hunch.server.testing.TestPlayer;
import hunch.server.testing.TestRoom;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassTest extends ServerTest {
    private static final String WORDS =
            "1. Volcano\n2. Glacier\n3. sofa = couch\n\nisland, desert; harbour\tjungle\nvolcano\ncanyon\n";

    @Test
    void thirtyOneSimulatedPupilsOnOneAddressPlayToTheDebrief() {
        var room = teach(WORDS);
        var pupils = Stream.generate(server::newPlayer).limit(31).toList();
        pupils.forEach(pupil -> room.join(pupil, "Pupil"));
        room.start(pupils);
        var matches = pupils.stream()
                .collect(Collectors.groupingBy(pupil -> pupil.state().match()))
                .values();
        assertThat(matches).extracting(List::size).containsOnly(2, 3).hasSize(15);
        assertThat(debrief(room, ada).statusCode()).isEqualTo(409);

        List<String> secrets = new ArrayList<>();
        matches.forEach(match -> {
            do {
                secrets.add(TestRoom.solve(match, "quite 42"));
            } while (TestRoom.goOn(match));
        });

        assertThat(room.awaitFinish().members())
                .filteredOn(member -> !member.host())
                .hasSize(31)
                .allMatch(pupil -> pupil.points() > 1_000);
        var debrief = Json.read(debrief(room, ada).body(), JsonNode.class).get("problems");
        assertThat(secrets)
                .hasSize(90)
                .isSubsetOf("volcano", "glacier", "sofa", "island", "desert", "harbour", "jungle", "canyon");
        assertThat(debrief).hasSize(Set.copyOf(secrets).size()).allSatisfy(word -> {
            assertThat(word.get("passed").asInt())
                    .isEqualTo(Collections.frequency(secrets, word.get("text").asText()));
            assertThat(word.at("/answers/0/answer/text").asText()).isEqualTo("quite 42");
        });
        assertThat(debrief(room, ben).statusCode()).isEqualTo(403);
    }

    @Test
    void latePupilsJoinAMatchOrGetANewOneAndTheTeacherCanEndItAll() {
        var room = teach(WORDS);
        var pupils = Stream.generate(server::newPlayer).limit(5).toList();
        pupils.subList(0, 2).forEach(pupil -> room.join(pupil, "Early"));
        room.start(pupils.subList(0, 2));
        for (var pupil : pupils.subList(2, 5)) {
            room.join(pupil, "Late");
            pupil.await(View.Stage.PLAYING);
        }

        assertThat(pupils.stream()
                        .collect(Collectors.groupingBy(pupil -> pupil.state().match(), Collectors.counting()))
                        .values())
                .containsExactlyInAnyOrder(4L, 1L);
        ada.send(new ClientMessage.Stop());
        assertThat(room.awaitFinish().members()).noneMatch(Attendee::busy);
    }

    @Test
    void aPupilHasOneMatchAndStaysInTheStandingsAfterLeaving() {
        var room = teach(WORDS);
        var pupils = Stream.generate(server::newPlayer).limit(4).toList();
        pupils.forEach(pupil -> room.join(pupil, "Pupil"));
        room.start(pupils);
        var quick = pupils.stream()
                .filter(pupil ->
                        pupil.state().match().equals(pupils.getFirst().state().match()))
                .toList();
        do {
            TestRoom.solve(quick, "quite 42");
        } while (TestRoom.goOn(quick));
        quick.forEach(TestPlayer::leave);

        assertThat(room.join(quick.getFirst(), "Again").members())
                .filteredOn(member -> member.points() > 0)
                .hasSize(2);
        assertThat(quick.getFirst().await(ServerMessage.RoomState.class).members())
                .filteredOn(Attendee::busy)
                .hasSize(2);
    }

    @Test
    void theListIsNoResearchersStudyAndGoesWithItsRoom() {
        var room = teach(WORDS);
        room.join(ben, "Ben");
        String study = Json.read(
                        server.request("GET", "/api/rooms/" + room.code(), "").body(), JsonNode.class)
                .at("/study/code")
                .asText();

        assertThat(operator().get("/studies")).hasSize(2);
        assertThat(server.request("GET", "/api/play/" + study, "").statusCode()).isEqualTo(404);
        ada.leave();
        assertThat(ben.awaitError()).isEqualTo("room-closed");
        server.close();
        try (var database = server.openDatabase()) {
            assertThat(database.<List<String>>read(
                            handle -> handle.select("SELECT content FROM problem UNION SELECT content FROM room")
                                    .mapTo(String.class)
                                    .list()))
                    .isNotEmpty()
                    .noneMatch(content -> content.contains("glacier") || content.contains("Ben"));
        }
    }

    @Test
    void aListThatCannotBePlayedIsRefusedWithTheCause() {
        Map.of("cat, dog", "at least 6", " ", "from 1 to 500", WORDS + "<b>", "\"<b>\" cannot be guessed")
                .forEach((words, cause) -> {
                    ada.send(new ClientMessage.Teach(words, Optional.empty()));
                    assertThat(ada.await(ServerMessage.Refused.class).message()).contains(cause);
                });
    }

    @Test
    void aResearchersListReadsTheSameHoweverItIsSaved() {
        Map.of(
                        "plain.txt",
                        "Sofa = couch\r\nlamp\r\n",
                        "table.csv",
                        "\uFEFFMy list\nWord;Synonyms\nsofa;couch\n;\nlamp;\n",
                        "found.jsonl",
                        "{\"feature\": \"sofa\", \"synonyms\": [\"couch\"]}\n{\"feature\": \"lamp\", \"synonyms\": []}")
                .forEach((name, content) -> {
                    server.run("import", server.file(name, content), "--study", name, "--kind", "features")
                            .lines();
                    assertThat(operator().get("/studies/" + name + "/features"))
                            .allMatch(card -> card.get("hints").asInt() > 0)
                            .extracting(card -> card.get("name").asText() + card.get("synonyms"))
                            .containsExactly("lamp[]", "sofa[\"couch\"]");
                });
    }

    private TestRoom teach(String words) {
        return TestRoom.open(server, ada, new ClientMessage.Teach(words, Optional.empty()));
    }

    private HttpResponse<String> debrief(TestRoom room, TestPlayer player) {
        return server.as(player).send("GET", "/rooms/" + room.code() + "/debrief", "");
    }
}
