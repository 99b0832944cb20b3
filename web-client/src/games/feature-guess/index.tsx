import { isGroup, seated } from "../../match/seats";
import type { Hint, Reveal, State } from "../../protocol/types";
import type { GameScreens } from "../game";
import { Exchange, HintText } from "./Exchange";
import { Hinting } from "./Hinting";
import { Secret, secretsOf } from "./Secret";

function headline(state: State, { verdict: { solvers, helpers } }: Reveal): string {
  const { you, moves } = state.view;
  const [first] = solvers;
  if (first === undefined) {
    return moves.some((move) => move.action === "pass") ? "Skipped" : "That one got away";
  }
  if (!isGroup(state) || solvers.includes(you)) {
    return "Got it!";
  }
  return helpers.includes(you) ? `${solvers.length} got it!` : `${seated(state, first).name} got it`;
}

export const featureGuess: GameScreens = {
  title: "FeatureGuess",
  pitch: "Hint at a secret without naming it. Then swap, and guess theirs.",
  Teaser: () => (
    <>
      A good one is <mark data-tone="positive">razor sharp</mark> <mark data-tone="feature">lens?</mark>
    </>
  ),
  Play: Hinting,
  Reveal: ({ state, children }) => {
    const secrets = secretsOf(state.view);
    return (
      <>
        {secrets.length === 1 && <Secret label="The secret was" secret={secrets[0]} />}
        {children}
        <Exchange state={state} />
      </>
    );
  },
  Answer: ({ answer }) => <HintText hint={answer as Hint} />,
  headline,
  awards: {
    solved: "Solved",
    "few-hints": "Few hints",
    "first-guess": "First guess",
    "fresh-hint": "Fresh hint",
    "more-solvers": "More got it",
  },
};
