import { buyOrNot } from "./buy-or-not";
import { featureGuess } from "./feature-guess";
import type { GameScreens } from "./game";
import { opinionMatch } from "./opinion-match";
import { tagTwins } from "./tag-twins";

export const GAMES: Record<string, GameScreens> = {
  "opinion-match": opinionMatch,
  "feature-guess": featureGuess,
  "buy-or-not": buyOrNot,
  "tag-twins": tagTwins,
};
