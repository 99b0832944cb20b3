import type { GameScreens } from "../games/game";
import { Board } from "../parts/Board";
import { Standings } from "../parts/Standings";
import { session } from "../play/session";
import type { Reveal, State } from "../protocol/types";
import { NextButton } from "./NextButton";
import { awaited, isGroup, seated } from "./seats";
import { Verdict } from "./Verdict";
import { Watching } from "./Watching";

export function RevealScreen({ game, state, reveal }: { game: GameScreens; state: State; reveal: Reveal }) {
  const { view } = state;
  const own = view.seats[view.you];
  const rows = view.seats.map(({ score, gained }, seat) => ({
    ...seated(state, seat),
    key: seat,
    points: score,
    gained,
    you: seat === view.you,
  }));
  return (
    <>
      <Board>
        <Verdict headline={game.headline(state, reveal)} reveal={reveal} awards={game.awards} />
        <game.Reveal state={state} reveal={reveal}>
          {isGroup(state) && <Standings label="Scores" rows={rows.filter(({ kind }) => kind === "live")} />}
        </game.Reveal>
      </Board>
      <div class="dock">
        {!own ? (
          <Watching />
        ) : own.done ? (
          <p class="prompt waiting">Waiting for {awaited(state)}</p>
        ) : (
          <NextButton last={view.progress >= 1} onNext={() => session.send({ type: "next", segment: view.segment })} />
        )}
      </div>
    </>
  );
}
