import { useRef, useState } from "preact/hooks";
import { GAMES } from "../games";
import { Avatar } from "../parts/Avatar";
import { Icon } from "../parts/Icon";
import { TimeBar } from "../parts/TimeBar";
import { session } from "../play/session";
import type { State } from "../protocol/types";
import { End } from "./End";
import { partnerOf } from "./partner";
import { pointsOf, RevealScreen } from "./RevealScreen";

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
  if (view.reveal) {
    points.current.set(view.segment, pointsOf(view.reveal));
  }
  if (!game || view.stage === "over") {
    return <End state={state} points={points.current} />;
  }
  return (
    <main class="screen match" data-stage={view.stage}>
      <Header state={state} />
      {view.stage === "playing" && <game.Play key={view.segment} state={state} />}
      {view.reveal && <RevealScreen key={view.segment} game={game} state={state} reveal={view.reveal} />}
      {view.stage === "dealing" && <p class="board prompt waiting">Dealing</p>}
    </main>
  );
}

function Header({ state }: { state: State }) {
  const { view } = state;
  const [leaving, setLeaving] = useState(false);
  const partner = partnerOf(state);
  const { score = 0, streak = 0 } = view.seats[view.you] ?? {};
  return (
    <header>
      {leaving ? (
        <div class="bar">
          <b class="who">Leave the match?</b>
          <button type="button" class="button small" onClick={() => setLeaving(false)}>
            Stay
          </button>
          <button type="button" class="button small toned" data-tone="negative" onClick={() => session.leave()}>
            Leave
          </button>
        </div>
      ) : (
        <div class="bar">
          <Avatar name={partner.name} kind={partner.kind} />
          <p class="who">
            <b>{partner.name}</b>
            <small>{partner.status}</small>
          </p>
          {streak > 1 && (
            <span class="streak" role="img" aria-label={`${streak} in a row`}>
              <Icon name="streak" />
              {streak}
            </span>
          )}
          <output key={score} class="score" aria-label="Score">
            {score}
          </output>
          <button type="button" class="bare" aria-label="Leave the match" onClick={() => setLeaving(true)}>
            <Icon name="close" />
          </button>
        </div>
      )}
      <div class="round">
        <span class="pie" style={{ "--done": view.progress }} />
        <span>Round {view.segment}</span>
        <TimeBar key={view.stage} countdown={state.countdown} calm={view.stage !== "playing"} />
      </div>
    </header>
  );
}
