import { markOf, slice } from "../../parts/MarkedText";
import type { Opinion, Reading, Span, State, Tally } from "../../protocol/types";
import type { Draft } from "./draft";

export interface Input {
  text: string;
  before: string;
  tokens: Span[];
  mined?: Reading;
  earlier?: Tally<Opinion>;
}

export function passageOf(state: State): Input {
  return state.view.inputs[0] as unknown as Input;
}

interface Props {
  passage: Input;
  opinions: Opinion[];
  draft: Draft;
  onTap: ((token: number) => void) | undefined;
}

/** The passage with each token a button, so that taps alone mark it. */
export function Passage({ passage: { text, before, tokens }, opinions, draft, onTap }: Props) {
  // Tokens with no space between them stay on one line.
  const chunks: { index: number; span: Span }[][] = [];
  for (const [index, span] of tokens.entries()) {
    if (tokens[index - 1]?.end !== span.start) {
      chunks.push([]);
    }
    chunks.at(-1)?.push({ index, span });
  }
  return (
    <section class="card passage" aria-label="The review" data-long={text.length > 220}>
      {before && <p class="before">{before}</p>}
      <p class="tokens" dir="auto">
        {chunks.map((chunk) => (
          <span key={chunk[0]?.index} class="chunk">
            {chunk.map(({ index, span }) => {
              const drafted = draft.feature.includes(index) ? "feature" : draft.words.includes(index) && "words";
              return (
                <button
                  key={index}
                  type="button"
                  class="token"
                  data-tone={drafted || markOf(span, opinions)}
                  aria-pressed={Boolean(drafted)}
                  disabled={!onTap}
                  onClick={() => onTap?.(index)}
                >
                  {slice(text, span)}
                </button>
              );
            })}
          </span>
        ))}
      </p>
    </section>
  );
}
