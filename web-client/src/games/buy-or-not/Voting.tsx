import { useState } from "preact/hooks";
import { awaited } from "../../match/seats";
import { Watching } from "../../match/Watching";
import { Board } from "../../parts/Board";
import { session } from "../../play/session";
import { useMove } from "../../play/useMove";
import type { Call, State } from "../../protocol/types";
import { BLANK, type Draft, tap, toOpinion } from "../opinion-match/draft";
import { Passage, passageOf } from "../opinion-match/Passage";
import { Calls, callsOf } from "./Calls";
import { nameOf } from "./CallText";

export function Voting({ state }: { state: State }) {
  const { view } = state;
  const post = passageOf(state);
  const { send } = useMove(state);
  // The thing is marked as a feature is, and the action as the words that judge one.
  const [draft, setDraft] = useState<Draft>();
  const [blind] = callsOf(state, view.you);
  const open = view.actions.includes("vote");
  const marking = open && !blind && draft;
  const vote = (call: Call) => send("vote", call);
  const bare = (intent: boolean): Call => ({ intent, action: null, thing: null });

  function lock(marks: Draft) {
    const { feature, words } = toOpinion(marks, post.tokens, "neutral");
    void vote({ intent: true, thing: feature, action: words[0] ?? null });
  }

  function mark(token: number) {
    session.think();
    setDraft((latest) => tap(latest ?? BLANK, token));
  }

  return (
    <>
      <Board>
        {view.segment === 1 && !blind && (
          <p class="lesson">
            Does the writer want to buy, hire or book something? Past wishes, other people’s and plain praise don’t
            count.
          </p>
        )}
        <Passage passage={post} opinions={[]} draft={marking || BLANK} onTap={open && !blind ? mark : undefined} />
        <Calls state={state} text={post.text} />
      </Board>
      <div class="dock">
        {view.you < 0 ? (
          <Watching />
        ) : !open ? (
          <p class="prompt waiting" role="status">
            Waiting for {awaited(state)}
          </p>
        ) : blind ? (
          <>
            <p class="prompt" role="status">
              You differ. Who is right?
            </p>
            <div class="row">
              <button type="button" class="button" data-focus="true" onClick={() => vote(blind)}>
                I stay
              </button>
              <button type="button" class="button" onClick={() => vote(bare(!blind.intent))}>
                Change to “{nameOf(!blind.intent)}”
              </button>
            </div>
          </>
        ) : marking ? (
          <>
            <p class="prompt" role="status">
              {marking.feature.length === 0
                ? "Tap the thing they want"
                : marking.words.length === 0
                  ? "Tap the action too, like “buy”"
                  : "Is that it?"}
            </p>
            <div class="row">
              <button
                type="button"
                class="button"
                disabled={marking.pen === "words"}
                onClick={() => setDraft({ ...marking, pen: "words" })}
              >
                Now the action
              </button>
              <button type="button" class="button primary" onClick={() => lock(marking)}>
                Lock in
              </button>
            </div>
            <button type="button" class="link" onClick={() => setDraft(undefined)}>
              Start over
            </button>
          </>
        ) : (
          <>
            <p class="prompt">Do they want to buy?</p>
            <div class="row">
              <button type="button" class="button toned" data-tone="none" onClick={() => vote(bare(false))}>
                No
              </button>
              <button type="button" class="button toned" data-tone="positive" onClick={() => setDraft(BLANK)}>
                Yes
              </button>
            </div>
            <button type="button" class="link" onClick={() => send("pass")}>
              Skip this one
            </button>
          </>
        )}
      </div>
    </>
  );
}
