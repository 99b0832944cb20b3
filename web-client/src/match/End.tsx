import { useEffect, useState } from "preact/hooks";
import { PaidTask } from "../participant/PaidTask";
import { Logo } from "../parts/Logo";
import { counted } from "../parts/words";
import { session } from "../play/session";
import type { State } from "../protocol/types";

/** `points` holds those of each segment whose reveal this page showed. */
export function End({ state, points }: { state: State; points: Map<number, number> }) {
  const { view } = state;
  const score = view.seats[view.you]?.score ?? 0;
  const [bestBefore] = useState(session.snapshot.identity?.best[state.game] ?? 0);
  useEffect(() => session.recordScore(state.game, score), []);
  const won = [...points.values()].filter((earned) => earned > 0).length;
  const most = Math.max(1, ...points.values());
  return (
    <main class="screen end">
      <header class="bar">
        <Logo />
      </header>
      <div class="board centred">
        <h1>{score > bestBefore && bestBefore > 0 ? "A new best!" : "That’s the match"}</h1>
        <PaidTask study={state.study} returning />
        <p class="card total">
          <strong>{score.toLocaleString("en")}</strong>
          <span>points{bestBefore > score && `; your best is ${bestBefore.toLocaleString("en")}`}</span>
        </p>
        <ol class="rounds" aria-label="Points by round">
          {[...points].map(([round, earned]) => (
            <li key={round} style={{ "--share": earned / most, "--order": round }}>
              {earned}
            </li>
          ))}
        </ol>
        <p>
          You scored in {won} of {counted(points.size, "round")}. What players agree on helps research into how people
          write about products.
        </p>
      </div>
      <div class="dock">
        <button type="button" class="button primary" onClick={() => session.play(state.study, state.game)}>
          Play again
        </button>
        <button type="button" class="link" onClick={() => session.leave()}>
          Choose another game
        </button>
      </div>
    </main>
  );
}
