package hunch.server.study;

import hunch.server.game.Games;
import hunch.server.game.HostedGame;
import hunch.server.problem.Problems;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** What a player may know of a study. */
public record Invitation(
        String code,
        String title,
        Study.Material kind,
        List<String> games,
        Optional<String> consent,
        boolean prolific) {
    public static Invitation of(Handle handle, Games games, Study study) {
        return new Invitation(
                study.code(),
                study.title(),
                study.kind(),
                games.all().stream()
                        .map(HostedGame::name)
                        .filter(game -> Problems.exist(handle, study.id(), game))
                        .toList(),
                Optional.of(study.settings().consent()).filter(text -> !text.isEmpty()),
                !study.settings().prolificCode().isEmpty());
    }
}
