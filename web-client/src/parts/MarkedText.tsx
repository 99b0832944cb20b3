import type { Polarity, Span } from "../protocol/types";

export interface Judgement {
  feature: Span | null;
  words: Span[];
  polarity: Polarity;
}

/** Spans count code points, as JavaScript's strings do not. */
export function slice(text: string, { start, end }: Span): string {
  return [...text].slice(start, end).join("");
}

/** How a stretch of text is marked by some opinions: as a feature, by a polarity, or not at all. */
export function markOf(span: Span, opinions: Judgement[]): string | undefined {
  const covers = (other: Span | null) => other !== null && other.start <= span.start && span.end <= other.end;
  return opinions.some((opinion) => covers(opinion.feature))
    ? "feature"
    : opinions.find((opinion) => opinion.words.some(covers))?.polarity;
}

export function MarkedText({ text, opinions }: { text: string; opinions: Judgement[] }) {
  const spans = opinions.flatMap(({ feature, words }) => (feature ? [feature, ...words] : words));
  const cuts = [...new Set([0, [...text].length, ...spans.flatMap(({ start, end }) => [start, end])])];
  cuts.sort((a, b) => a - b);
  return (
    <>
      {cuts.slice(1).map((end, index) => {
        const span = { start: cuts[index] ?? 0, end };
        const mark = markOf(span, opinions);
        return mark ? (
          <mark key={end} class="signed" data-tone={mark}>
            {slice(text, span)}
          </mark>
        ) : (
          slice(text, span)
        );
      })}
    </>
  );
}
