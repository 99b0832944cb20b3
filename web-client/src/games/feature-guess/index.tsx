import type { State } from "../../protocol/types";
import type { GameScreens } from "../game";
import { Exchange, Secret, secretsOf } from "./Exchange";
import { Hinting } from "./Hinting";

function Solution({ state }: { state: State }) {
  const secrets = secretsOf(state);
  return (
    <>
      {secrets.length === 1 && <Secret label="The secret was" secret={secrets[0]} />}
      <Exchange state={state} />
    </>
  );
}

export const featureGuess: GameScreens = {
  title: "FeatureGuess",
  pitch: "Hint at a secret feature without naming it. Then swap, and guess theirs.",
  Teaser: () => (
    <>
      A good one is <mark data-tone="positive">razor sharp</mark> <mark data-tone="feature">lens?</mark>
    </>
  ),
  Play: Hinting,
  Reveal: Solution,
  headline: (state, reveal) =>
    reveal.verdict.solvers.length > 0
      ? "Got it!"
      : state.view.moves.some((move) => move.action === "pass")
        ? "Passed"
        : "That one got away",
  awards: {
    solved: "Solved",
    "few-hints": "Few hints",
    "first-guess": "First guess",
    "fresh-hint": "Fresh hint",
  },
};
