import type { Reveal, State } from "../../protocol/types";
import type { GameScreens } from "../game";
import { PageCard } from "./PageCard";
import { Tagging } from "./Tagging";
import { TagChip, Tags } from "./Tags";

function headline({ view }: State, { verdict: { solvers } }: Reveal): string {
  const twins = view.inputs.length === 1;
  if (solvers.includes(view.you)) {
    return twins ? "Twins!" : "Not twins. Well spotted!";
  }
  if (view.moves.some((move) => move.action === "pass") && solvers.length === 0) {
    return "Skipped";
  }
  return twins ? "It was the same page" : "They were different";
}

export const tagTwins: GameScreens = {
  title: "TagTwins",
  pitch: "Are you both looking at the same web page? Trade tags, then make the call.",
  Teaser: () => (
    <>
      <mark data-tone="words">recipes</mark> <mark data-tone="feature">sourdough</mark> Same page?
    </>
  ),
  Play: Tagging,
  Reveal: ({ state, children }) => (
    <>
      {state.view.inputs.map((page, index, all) => (
        <PageCard
          key={index}
          label={all.length === 1 ? "The page" : index === 0 && state.view.you >= 0 ? "Yours" : "The other"}
          page={page}
        />
      ))}
      <Tags state={state} />
      {children}
    </>
  ),
  Answer: ({ answer }) => <TagChip tag={answer as string} />,
  headline,
  awards: { "right-call": "Right call", "well-tagged": "Well tagged", "known-tag": "A tag others use" },
};
