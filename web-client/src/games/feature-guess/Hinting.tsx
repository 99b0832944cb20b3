import { useState } from "preact/hooks";
import { awaited, isGroup, seated } from "../../match/seats";
import { Watching } from "../../match/Watching";
import { Board } from "../../parts/Board";
import { TypeBox } from "../../parts/TypeBox";
import { LEAD_INS } from "../../parts/words";
import { useMove } from "../../play/useMove";
import type { Frame, Hint, State } from "../../protocol/types";
import { Exchange, FRAME_TONES } from "./Exchange";
import { Secret, secretsOf } from "./Secret";

const FRAME_NAMES: Record<Frame, string> = { good: "Good one", bad: "Bad one", value: "Value", free: "Anything" };

export function Hinting({ state }: { state: State }) {
  const { view } = state;
  const { send, sending } = useMove(state);
  const describer = seated(
    state,
    view.seats.findIndex(({ role }) => role === "describer"),
  );
  const describing = describer.seat === view.you;
  const picking = view.actions.includes("pick");
  const secrets = secretsOf(view);
  const thing = state.material === "features" ? "word" : "feature";
  const among = state.material === "features" ? "A word from the list" : `A feature in ${state.title}`;
  const solved = view.moves.some((move) => move.seat === view.you && move.nearness === "right");
  const unhinted = !view.moves.some((move) => move.action === "hint");

  return (
    <>
      <Board>
        {view.segment <= view.seats.length && unhinted && view.you >= 0 && (
          <p class="lesson">
            {describing
              ? `Get ${isGroup(state) ? "the others" : "your partner"} to guess a ${thing}. No naming, spelling or rhyming it. Fewer hints earn more.`
              : `${describer.name} has a secret ${thing}. Guess it from the hints.`}
          </p>
        )}
        {picking ? (
          <div class="choices">
            {secrets.map(({ feature }, index) => (
              <button
                key={feature}
                type="button"
                class="button"
                data-focus={index === 0}
                aria-describedby="prompt"
                onClick={() => send("pick", index)}
              >
                {feature}
              </button>
            ))}
          </div>
        ) : (
          <Secret
            label={describing ? "Your secret" : isGroup(state) ? `${among}, hinted by ${describer.inSentence}` : among}
            secret={secrets[0]}
          />
        )}
        <Exchange state={state} />
      </Board>
      <div class="dock">
        {view.you < 0 ? (
          <Watching />
        ) : picking ? (
          <p id="prompt" class="prompt">
            Pick one to hint at
          </p>
        ) : view.actions.includes("hint") ? (
          <HintBox usual={state.material === "features" ? "free" : "good"} onSend={(hint) => send("hint", hint)} />
        ) : view.actions.includes("guess") ? (
          <TypeBox label="Your guess" verb="Guess" onSend={(text) => send("guess", text)} />
        ) : (
          <p class="prompt waiting" role="status">
            {describing
              ? `No hints left. Waiting for ${awaited(state)}`
              : solved
                ? "You got it! The others have a few seconds"
                : unhinted
                  ? `Waiting for a hint from ${describer.inSentence}`
                  : "Waiting for the others"}
          </p>
        )}
        {view.actions.includes("pass") && (
          <button type="button" class="link" disabled={sending} onClick={() => send("pass")}>
            Skip this one
          </button>
        )}
      </div>
    </>
  );
}

function HintBox({ usual, onSend }: { usual: Frame; onSend(hint: Hint): Promise<boolean> }) {
  const [frame, setFrame] = useState(usual);
  return (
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
        onSend={(text) => onSend({ frame, text })}
      />
    </>
  );
}
