import { useState } from "preact/hooks";
import { partnerOf } from "../../match/partner";
import { LEAD_INS } from "../../parts/words";
import { useMove } from "../../play/useMove";
import type { Frame, Hint, State } from "../../protocol/types";
import { Exchange, FRAME_TONES, Secret, secretsOf } from "./Exchange";
import { TypeBox } from "./TypeBox";

const FRAME_NAMES: Record<Frame, string> = { good: "Good one", bad: "Bad one", value: "Value", free: "Anything" };

export function Hinting({ state }: { state: State }) {
  const { view } = state;
  const { send, sending } = useMove(state);
  const [frame, setFrame] = useState<Frame>("good");
  const describing = view.seats[view.you]?.role === "describer";
  const picking = view.actions.includes("pick");
  const partner = partnerOf(state).inSentence;
  const secrets = secretsOf(state);
  return (
    <>
      <div class="board">
        {view.segment <= 2 && (
          <aside class="lesson">
            {describing
              ? "Get your partner to guess a feature without naming or spelling it. Fewer hints earn more."
              : "Your partner knows a feature that these reviews talk about. Guess it from their hints."}
          </aside>
        )}
        {picking ? (
          <div class="choices">
            {secrets.map(({ feature }, index) => (
              <button key={feature} type="button" class="button" disabled={sending} onClick={() => send("pick", index)}>
                {feature}
              </button>
            ))}
          </div>
        ) : (
          <Secret label={describing ? "Your secret" : `A feature in ${state.title}`} secret={secrets[0]} />
        )}
        <Exchange state={state} />
      </div>
      <div class="dock">
        {picking ? (
          <p class="prompt">Pick one to hint at</p>
        ) : view.actions.includes("hint") ? (
          <>
            <div class="row frames">
              {(Object.keys(FRAME_NAMES) as Frame[]).map((choice) => (
                <button
                  key={choice}
                  type="button"
                  class="pen"
                  data-tone={FRAME_TONES[choice]}
                  aria-pressed={choice === frame}
                  // The keyboard stays up.
                  onMouseDown={(event) => event.preventDefault()}
                  onClick={() => setFrame(choice)}
                >
                  {FRAME_NAMES[choice]}
                </button>
              ))}
            </div>
            <TypeBox
              label={frame === "free" ? "Your hint" : `${LEAD_INS[frame]}…`}
              verb="Hint"
              onSend={(text) => send("hint", { frame, text } satisfies Hint)}
            />
          </>
        ) : view.actions.includes("guess") ? (
          <TypeBox label="Your guess" verb="Guess" onSend={(text) => send("guess", text)} />
        ) : (
          <p class="prompt waiting">
            {describing ? `No hints left. Waiting for ${partner}` : `Waiting for a hint from ${partner}`}
          </p>
        )}
        {view.actions.includes("pass") && (
          <button type="button" class="link" disabled={sending} onClick={() => send("pass")}>
            Pass
          </button>
        )}
      </div>
    </>
  );
}
