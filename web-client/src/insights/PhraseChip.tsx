import { Icon } from "../parts/Icon";
import { POLARITY_NAMES } from "../parts/words";
import type { Polarity } from "../protocol/types";

interface Props {
  text: string;
  polarity: Polarity;
  count: number;
  verified: boolean;
  chosen: boolean;
  onChoose(): void;
}

export function PhraseChip({ text, polarity, count, verified, chosen, onChoose }: Props) {
  return (
    <button
      type="button"
      class="phrase"
      data-tone={polarity}
      data-verified={verified}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      <span role="img" aria-label={POLARITY_NAMES[polarity]}>
        <Icon name={polarity} />
      </span>
      {text}
      {count > 1 && <small>×{count.toLocaleString("en")}</small>}
      {verified && (
        <span role="img" aria-label="verified">
          ✓
        </span>
      )}
    </button>
  );
}
