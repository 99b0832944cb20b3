import { useEffect, useRef } from "preact/hooks";
import { LEAD_INS } from "../../parts/words";
import type { Frame, Hint, State } from "../../protocol/types";

interface Feature {
  feature: string;
  synonyms: string[];
}

export const FRAME_TONES: Record<Frame, string> = {
  good: "positive",
  bad: "negative",
  value: "neutral",
  free: "words",
};

/** The features that this seat is shown: several to pick from, the one picked, or none for a guesser. */
export function secretsOf(state: State): Feature[] {
  return state.view.inputs.filter((input) => "feature" in input) as unknown as Feature[];
}

export function Secret({ label, secret }: { label: string; secret: Feature | undefined }) {
  return (
    <section class="card secret" data-known={secret !== undefined}>
      <small>{label}</small>
      <strong>{secret?.feature ?? "? ? ?"}</strong>
      {secret && secret.synonyms.length > 0 && <small>or {secret.synonyms.join(", ")}</small>}
    </section>
  );
}

/** The hints and guesses so far, as a conversation. */
export function Exchange({ state: { view } }: { state: State }) {
  const said = view.moves.filter((move) => move.action === "hint" || move.action === "guess");
  const solved = (view.reveal?.verdict.solvers.length ?? 0) > 0;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (view.stage === "playing") {
      list.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    }
  }, [said.length]);
  return (
    <ol class="exchange" ref={list} aria-live="polite" aria-label="Hints and guesses">
      {said.map((move, index) => {
        const hint = move.action === "hint" ? (move.value as Hint) : null;
        const right = solved && index === said.length - 1;
        return (
          <li key={index} class={move.action} data-own={move.seat === view.you} data-right={right} dir="auto">
            {hint ? (
              <>
                {LEAD_INS[hint.frame]} <mark data-tone={FRAME_TONES[hint.frame]}>{hint.text}</mark>
              </>
            ) : (
              <>
                {move.value as string}? <small>{right ? "yes!" : move.close ? "close!" : "no"}</small>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}
