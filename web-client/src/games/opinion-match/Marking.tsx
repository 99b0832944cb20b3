import { useEffect, useState } from "preact/hooks";
import { awaited } from "../../match/seats";
import { Watching } from "../../match/Watching";
import { Board } from "../../parts/Board";
import { session } from "../../play/session";

import { useCountdown } from "../../play/useCountdown";
import { useMove } from "../../play/useMove";
import type { Opinion, Polarity, Reading, State } from "../../protocol/types";
import { BLANK, isBlank, tap, toOpinion, withOpinion } from "./draft";
import { Judging } from "./Judging";
import { MarkedOpinions } from "./OpinionChip";
import { Passage, passageOf } from "./Passage";

/** Finished marks are locked in for a player who is about to lose them to the clock. */
const LAST_CALL_MILLIS = 1200;

export function Marking({ state }: { state: State }) {
  const { view } = state;
  const passage = passageOf(state);
  const [marked, setMarked] = useState<Opinion[]>([]);
  const [draft, setDraft] = useState(BLANK);
  const { send, sending } = useMove(state);
  const open = view.actions.includes("lock");
  const locked = view.moves.find((move) => move.seat === view.you && move.action === "lock")?.value as
    | Reading
    | undefined;
  const opinions = locked?.opinions ?? marked;
  const lock = () => send("lock", { opinions: marked } satisfies Reading);

  const lastCall = (useCountdown(state.countdown) ?? Number.POSITIVE_INFINITY) < LAST_CALL_MILLIS;
  useEffect(() => {
    if (lastCall && open && marked.length > 0) {
      void lock();
    }
  }, [lastCall]);

  useEffect(() => void (draft !== BLANK && session.think()), [draft]);

  function judge(polarity: Polarity) {
    setMarked(withOpinion(marked, toOpinion(draft, passage.tokens, polarity)));
    setDraft(BLANK);
  }

  return (
    <>
      <Board>
        {(view.you < 0 || (view.segment === 1 && open)) && <Lesson />}
        <Passage
          passage={passage}
          opinions={opinions}
          draft={open ? draft : BLANK}
          onTap={open ? (token) => setDraft((latest) => tap(latest, token)) : undefined}
        />
        <MarkedOpinions text={passage.text} opinions={opinions} onChange={open ? setMarked : undefined} />
      </Board>
      <div class="dock">
        {view.you < 0 ? (
          <Watching />
        ) : !open ? (
          <p class="prompt waiting" role="status">
            {locked ? "Locked in." : "Skipped."} Waiting for {awaited(state)}
          </p>
        ) : isBlank(draft) ? (
          <>
            <p class="prompt" role="status">
              {marked.length ? "Tap another feature, or lock in" : "Tap the feature being judged"}
            </p>
            <div class="row">
              <button type="button" class="button" onClick={() => setDraft({ ...BLANK, pen: "words" })}>
                It isn’t named
              </button>
              <button
                type="button"
                class={marked.length ? "button primary" : "button"}
                disabled={sending}
                onClick={lock}
              >
                {marked.length ? "Lock in" : "No opinion"}
              </button>
            </div>
            <button type="button" class="link" disabled={sending} onClick={() => send("pass")}>
              Skip this one
            </button>
          </>
        ) : (
          <Judging passage={passage} draft={draft} onChange={setDraft} onJudge={judge} />
        )}
      </div>
    </>
  );
}

function Lesson() {
  return (
    <p class="lesson">
      Mark each opinion in three steps: the <mark data-tone="feature">feature</mark>, the{" "}
      <mark data-tone="words">words that judge it</mark>, then good or bad. You score when another player marks the
      same.
    </p>
  );
}
