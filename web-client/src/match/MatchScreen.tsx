import { useRef } from "preact/hooks";
import { GAMES } from "../games";
import { useTune } from "../play/sound";
import type { State } from "../protocol/types";
import { End } from "./End";
import { MatchHeader } from "./MatchHeader";
import { RevealScreen } from "./RevealScreen";
import { pointsOf } from "./Verdict";

export function MatchScreen({ state: latest }: { state: State }) {
  const points = useRef(new Map<number, number>());
  const shown = useRef(latest);
  // Dealing takes a moment, and the screen before it is better than a flash of nothing.
  if (latest.view.stage !== "dealing") {
    shown.current = latest;
  }
  const state = shown.current;
  const { view } = state;
  const game = GAMES[state.game];
  useTune(view.stage === "playing" ? "round" : null, view.stage);
  if (view.reveal) {
    points.current.set(view.segment, pointsOf(view.reveal));
  }
  if (!game || view.stage === "over") {
    return <End state={state} points={points.current} />;
  }
  return (
    <main class="screen match" data-stage={view.stage}>
      <MatchHeader state={state} />
      {view.stage === "playing" && (
        <>
          <h1 key={view.segment} class="unseen">
            {game.title}, round {view.segment}
          </h1>
          <game.Play key={`play ${view.segment}`} state={state} />
        </>
      )}
      {view.reveal && <RevealScreen key={view.segment} game={game} state={state} reveal={view.reveal} />}
      {view.stage === "dealing" && <p class="board prompt waiting">Dealing</p>}
    </main>
  );
}
