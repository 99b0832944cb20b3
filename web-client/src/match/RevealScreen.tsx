import { useEffect, useState } from "preact/hooks";
import type { GameScreens } from "../games/game";
import { Icon } from "../parts/Icon";
import { session } from "../play/session";
import type { Reveal, State } from "../protocol/types";
import { partnerOf } from "./partner";
import { ReportMenu } from "./ReportMenu";

/** The button comes up where Lock in was, so a double tap would skip the reveal. */
const SETTLE_MILLIS = 400;

export function pointsOf(reveal: Reveal): number {
  return reveal.awards.reduce((sum, award) => sum + award.points, 0);
}

export function RevealScreen({ game, state, reveal }: { game: GameScreens; state: State; reveal: Reveal }) {
  const { view } = state;
  const points = pointsOf(reveal);
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MILLIS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <div class="board reveal">
        <div class="verdict" data-won={points > 0} role="status">
          <h1>{game.headline(state, reveal)}</h1>
          {points > 0 && <strong class="points">+{points}</strong>}
        </div>
        {points > 0 && (
          <ul class="awards">
            {reveal.awards.map(({ reason, points }, index) => (
              <li key={reason} style={{ "--order": index }}>
                {game.awards[reason] ?? reason} <b>+{points}</b>
              </li>
            ))}
          </ul>
        )}
        <game.Reveal state={state} reveal={reveal} />
        <ReportMenu segment={view.segment} />
      </div>
      <div class="dock">
        {view.seats[view.you]?.done ? (
          <p class="prompt waiting">Waiting for {partnerOf(state).inSentence}</p>
        ) : (
          <button type="button" class="button primary" disabled={!settled} onClick={() => session.next(view.segment)}>
            {view.progress < 1 ? "Next round" : "See your score"} <Icon name="arrow" />
          </button>
        )}
      </div>
    </>
  );
}
