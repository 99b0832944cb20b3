import type { Call, Reveal, State } from "../../protocol/types";
import type { GameScreens } from "../game";
import { Calls, callsOf } from "./Calls";
import { CallChip } from "./CallText";
import { Voting } from "./Voting";

function headline(state: State, { verdict: { solvers, statements } }: Reveal): string {
  const [blind, last] = callsOf(state, state.view.you);
  if (statements.filter(({ answers }) => answers.length > 0).length < 2) {
    return "Nothing to compare";
  }
  if (!solvers.includes(state.view.you)) {
    return solvers.length === 0 ? "A split jury" : blind ? "Outvoted" : "The jury agrees";
  }
  return last && last.intent !== blind?.intent ? "You came round" : "Same hunch!";
}

export const buyOrNot: GameScreens = {
  title: "BuyOrNot",
  pitch: "Is this person about to go shopping? Vote blind, see the others, then stay or change.",
  Teaser: () => (
    <>
      I <mark data-tone="words">need</mark> <mark data-tone="feature">a quiet keyboard</mark>
    </>
  ),
  Play: Voting,
  Reveal: ({ state, children }) => {
    const { text, modelled } = state.view.inputs[0] as unknown as { text: string; modelled: Call };
    return (
      <>
        <p class="card quote" dir="auto">
          {text}
        </p>
        <Calls state={state} text={text} />
        {children}
        <div class="others">
          <h2>The machine</h2>
          <CallChip text={text} call={modelled} />
        </div>
      </>
    );
  },
  Answer: ({ text, answer }) => <CallChip text={text} call={answer as Call} />,
  headline,
  awards: {
    agreement: "Same hunch",
    "same-thing": "Same thing",
    "won-over": "Won them over",
    "beat-the-model": "Beat the machine",
    "came-round": "Came round",
  },
};
