import type { ComponentChildren } from "preact";
import { Icon } from "../../parts/Icon";
import { slice } from "../../parts/MarkedText";
import { POLARITY_NAMES } from "../../parts/words";
import type { Opinion } from "../../protocol/types";

export function featureText(text: string, opinion: Opinion): string {
  return opinion.feature ? slice(text, opinion.feature) : "not named";
}

export function wordsText(text: string, opinion: Opinion): string {
  return opinion.words.map((span) => slice(text, span)).join(", ");
}

export function OpinionChip(props: { text: string; opinion: Opinion; children?: ComponentChildren }) {
  const { text, opinion, children } = props;
  const name = POLARITY_NAMES[opinion.polarity];
  return (
    <span class="opinion" data-tone={opinion.polarity}>
      <span role="img" aria-label={name}>
        <Icon name={opinion.polarity} />
      </span>
      <span class="says">
        <b>{opinion.polarity === "none" ? name : featureText(text, opinion)}</b> {wordsText(text, opinion)}
      </span>
      {children}
    </span>
  );
}

/** The opinions marked so far. With `onChange`, each can be removed. */
export function MarkedOpinions(props: { text: string; opinions: Opinion[]; onChange?(opinions: Opinion[]): void }) {
  const { text, opinions, onChange } = props;
  return (
    <div class="opinions">
      {opinions.map((opinion) => (
        <OpinionChip key={JSON.stringify(opinion)} text={text} opinion={opinion}>
          {onChange && (
            <button
              type="button"
              class="bare"
              aria-label={`Remove ${featureText(text, opinion)}`}
              onClick={() => onChange(opinions.filter((other) => other !== opinion))}
            >
              <Icon name="close" />
            </button>
          )}
        </OpinionChip>
      ))}
    </div>
  );
}
