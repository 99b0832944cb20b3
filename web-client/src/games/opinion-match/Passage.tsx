import { useState } from "preact/hooks";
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

/** The passage with each token a button, so that taps alone mark it. On a keyboard it is one stop, with arrows inside. */
export function Passage({ passage: { text, before, tokens }, opinions, draft, onTap }: Props) {
  const [current, setCurrent] = useState(0);
  function move(event: KeyboardEvent & { currentTarget: Element }) {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -5,
      ArrowDown: 5,
      Home: -tokens.length,
      End: tokens.length,
    };
    const step = steps[event.key];
    if (step) {
      event.preventDefault();
      event.currentTarget.querySelectorAll("button")[Math.max(0, Math.min(tokens.length - 1, current + step))]?.focus();
    }
  }

  // Tokens with no space between them stay on one line.
  const chunks: { index: number; span: Span }[][] = [];
  for (const [index, span] of tokens.entries()) {
    if (tokens[index - 1]?.end !== span.start) {
      chunks.push([]);
    }
    chunks.at(-1)?.push({ index, span });
  }
  return (
    <section class="card passage" aria-label="The text" data-long={text.length > 220}>
      {before && <p class="before">{before}</p>}
      <div class="tokens" dir="auto" role="toolbar" aria-label={text} onKeyDown={move}>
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
                  tabIndex={index === current ? 0 : -1}
                  data-focus={index === current}
                  onFocus={() => setCurrent(index)}
                  onClick={() => onTap?.(index)}
                >
                  {slice(text, span)}
                </button>
              );
            })}
          </span>
        ))}
      </div>
      <small class="keys">Arrow keys move, and Space marks.</small>
    </section>
  );
}
