import { GAMES } from "../../games";
import { Awaited } from "../../parts/Problem";
import { counted } from "../../parts/words";
import { useApi } from "../../protocol/api";
import type { GameFigures } from "../../protocol/types";
import { Figure } from "../Figure";
import { percent } from "../study";

const POLL_MILLIS = 10_000;

function rounded(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });
}

export function GameTable() {
  const { value: games, failure } = useApi<GameFigures[]>("operations/games", POLL_MILLIS);
  if (!games) {
    return <Awaited failure={failure} doing="Adding up" />;
  }
  return (
    <>
      {games.length === 0 && <p class="card">Nothing has been played yet.</p>}
      {games.map((figures, index) => (
        <Game key={index} {...figures} />
      ))}
    </>
  );
}

function Game({ study, game, rehearsal, players, matches, segments, seatsBySegment, ...figures }: GameFigures) {
  const most = Math.max(1, ...seatsBySegment);
  return (
    <section class="card fields">
      <h2>
        {GAMES[game]?.title} in {study} {rehearsal && <small>rehearsal</small>}
      </h2>
      <small>
        {counted(players, "player")} · {counted(matches, "match", "matches")} · {counted(segments, "round")},{" "}
        {percent(figures.passed / segments)} agreed · {counted(figures.answers, "answer")}
      </small>
      <div class="figures">
        <Figure name="Throughput" value={rounded(figures.throughput)}>
          answers per hour of human play
        </Figure>
        <Figure name="Lifetime play" value={rounded(figures.lifetimeMinutes)}>
          minutes per player
        </Figure>
        <Figure name="Contribution" value={rounded(figures.contribution)}>
          answers expected of a player
        </Figure>
        <Figure name="Played again" value={percent(players ? figures.playedAgain / players : null)}>
          and {counted(figures.cameBack, "player")} on another day
        </Figure>
      </div>
      <h3>Players still there, round by round</h3>
      <ol class="funnel">
        {seatsBySegment.map((seats, index) => (
          <li key={index}>
            <span>{index + 1}</span>
            <div class="stack">
              <span data-tone="words" style={{ width: `${(100 * seats) / most}%` }} />
            </div>
            <small>{seats.toLocaleString("en")}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
