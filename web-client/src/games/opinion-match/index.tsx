import { Icon } from "../../parts/Icon";
import type { Opinion } from "../../protocol/types";
import type { GameScreens } from "../game";
import { Comparison, headline } from "./Comparison";
import { Marking } from "./Marking";
import { OpinionChip } from "./OpinionChip";

export const opinionMatch: GameScreens = {
  title: "OpinionMatch",
  pitch: "Mark what a review praises or slams. Score when your partner marks the same.",
  Teaser: () => (
    <>
      The <mark data-tone="feature">battery</mark> <mark data-tone="negative">drains fast</mark>{" "}
      <Icon name="negative" />
    </>
  ),
  Play: Marking,
  Reveal: Comparison,
  Answer: ({ text, answer }) => <OpinionChip text={text} opinion={answer as Opinion} />,
  headline,
  awards: {
    agreement: "Same hunch",
    "same-words": "Same words",
    rare: "Rare find",
    "beat-the-miner": "Beat the machine",
    "clean-sweep": "Clean sweep",
  },
};
