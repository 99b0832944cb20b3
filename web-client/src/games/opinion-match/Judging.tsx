import { Icon } from "../../parts/Icon";
import { POLARITY_NAMES } from "../../parts/words";
import type { Polarity } from "../../protocol/types";
import { BLANK, type Draft, toOpinion } from "./draft";
import { featureText, wordsText } from "./OpinionChip";
import type { Input } from "./Passage";

interface Props {
  passage: Input;
  draft: Draft;
  onChange(draft: Draft): void;
  onJudge(polarity: Polarity): void;
}

/** The steps of marking one opinion, once its first word is tapped. */
export function Judging({ passage: { text, tokens }, draft, onChange, onJudge }: Props) {
  const opinion = toOpinion(draft, tokens, "neutral");
  const words = wordsText(text, opinion);
  const pens = [
    { pen: "feature", label: "Feature", value: featureText(text, opinion) },
    { pen: "words", label: "Judging words", value: words || (draft.pen === "words" ? "tap them above" : "next") },
  ] as const;
  return (
    <>
      <p class="prompt" role="status">
        {draft.pen === "feature"
          ? "Is that the whole feature?"
          : words
            ? "Is that good or bad?"
            : "Tap the words that judge it"}
      </p>
      <div class="row">
        {pens.map(({ pen, label, value }) => (
          <button
            key={pen}
            type="button"
            class="pen"
            data-tone={pen}
            aria-pressed={draft.pen === pen}
            onClick={() => onChange({ ...draft, pen })}
          >
            <small>{label}</small>
            <span>{value}</span>
          </button>
        ))}
      </div>
      <div class="row">
        {draft.pen === "feature" && !words ? (
          <button type="button" class="button primary" onClick={() => onChange({ ...draft, pen: "words" })}>
            Yes, now the words <Icon name="arrow" />
          </button>
        ) : (
          (["positive", "neutral", "negative"] as const).map((polarity) => (
            <button
              key={polarity}
              type="button"
              class="button toned"
              data-tone={polarity}
              disabled={!words && !opinion.feature}
              onClick={() => onJudge(polarity)}
            >
              <Icon name={polarity} /> {POLARITY_NAMES[polarity]}
            </button>
          ))
        )}
      </div>
      <button type="button" class="link" onClick={() => onChange(BLANK)}>
        Start over
      </button>
    </>
  );
}
