import { Icon } from "../../parts/Icon";
import type { GameScreens } from "../game";
import { Comparison, headline } from "./Comparison";
import { Marking } from "./Marking";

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
  headline,
  awards: {
    agreement: "Same hunch",
    "same-words": "Same words",
    rare: "Rare find",
    "beat-the-miner": "Beat the machine",
    "clean-sweep": "Clean sweep",
  },
};
