import { useEffect, useRef } from "preact/hooks";
import { isGroup, seated } from "../../match/seats";
import { LEAD_INS } from "../../parts/words";
import { useTune } from "../../play/sound";
import { noteThinking, useThinking } from "../../play/thinking";
import type { Frame, Hint, SeenMove, State } from "../../protocol/types";

export const FRAME_TONES: Record<Frame, string> = {
  good: "positive",
  bad: "negative",
  value: "neutral",
  free: "words",
};

type Shown = Pick<State, "view" | "people">;

export function HintText({ hint }: { hint: Hint }) {
  return (
    <span dir="auto">
      {LEAD_INS[hint.frame]} <mark data-tone={FRAME_TONES[hint.frame]}>{hint.text}</mark>
    </span>
  );
}

/** The hints and guesses so far, as a conversation. */
export function Exchange({ state }: { state: Shown }) {
  const { view } = state;
  const playing = view.stage === "playing";
  // Others' wrong guesses would push a group's hints off the screen, so only the latest stay.
  const said = view.moves
    .map((move, key) => ({ ...move, key }))
    .filter((move) => move.action === "hint" || move.action === "guess");
  const misses = said.filter((move) => move.action === "guess" && move.seat !== view.you && move.nearness !== "right");
  const stale = isGroup(state) ? misses.slice(0, -3) : [];
  const last = said.at(-1);
  const typing = useThinking().some((seat) => playing && (!isGroup(state) || view.seats[seat]?.role === "describer"));
  const end = useRef<HTMLParagraphElement>(null);
  useTune(!playing || !last ? null : last.nearness === "close" ? "close" : "said", said.length);
  useEffect(() => {
    if (playing && last) {
      noteThinking(last.seat, false);
      end.current?.scrollIntoView({ block: "nearest" });
    }
  }, [said.length]);
  return (
    <div>
      <ol class="exchange" aria-live="polite" aria-label="Hints and guesses">
        {said
          .filter((move) => !stale.includes(move))
          .map((move) => (
            <li key={move.key} class={move.action} data-own={move.seat === view.you} data-nearness={move.nearness}>
              {move.action === "hint" ? <HintText hint={move.value as Hint} /> : <Guess state={state} move={move} />}
            </li>
          ))}
      </ol>
      <p ref={end} class="typing" data-shown={typing} aria-hidden="true">
        <i />
        <i />
        <i />
      </p>
    </div>
  );
}

function Guess({ state, move }: { state: Shown; move: SeenMove }) {
  const name = isGroup(state) && move.seat !== state.view.you && <b dir="auto">{seated(state, move.seat).name} </b>;
  if (move.value === null) {
    return (
      <>
        {name}
        {move.nearness === "right" ? "got it!" : "is close!"}
      </>
    );
  }
  return (
    <>
      {name}
      <span dir="auto">{move.value as string}?</span>{" "}
      <small>{move.nearness === "right" ? "yes!" : move.nearness === "close" ? "close!" : "no"}</small>
    </>
  );
}
