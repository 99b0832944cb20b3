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
