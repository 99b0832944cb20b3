import type { Opinion, Polarity, Span } from "../../protocol/types";

/** An opinion being marked, by the indices of its tokens. */
export interface Draft {
  pen: "feature" | "words";
  /** Adjacent tokens; none if the feature is not named. */
  feature: number[];
  words: number[];
}

export const BLANK: Draft = { pen: "feature", feature: [], words: [] };

export function isBlank(draft: Draft): boolean {
  return draft.pen === "feature" && draft.feature.length === 0 && draft.words.length === 0;
}

/** A tap beside the feature lengthens it, and a tap further off can only be meant for the judging words. */
export function tap(draft: Draft, token: number): Draft {
  const { feature, words } = draft;
  if (words.includes(token)) {
    return { ...draft, words: words.filter((other) => other !== token) };
  }
  if (feature.includes(token)) {
    const kept = token === feature[0] ? feature.slice(1) : feature.filter((other) => other < token);
    return { ...draft, pen: "feature", feature: kept };
  }
  const lengthens = feature.length === 0 || feature.includes(token - 1) || feature.includes(token + 1);
  return draft.pen === "feature" && lengthens
    ? { ...draft, feature: sorted([...feature, token]) }
    : { ...draft, pen: "words", words: sorted([...words, token]) };
}

export function toOpinion(draft: Draft, tokens: Span[], polarity: Polarity): Opinion {
  return { feature: phrases(draft.feature, tokens)[0] ?? null, words: phrases(draft.words, tokens), polarity };
}

/** Adds an opinion. One on the same feature that agrees is joined to it, and one that it contradicts is replaced. */
export function withOpinion(opinions: Opinion[], added: Opinion): Opinion[] {
  const onItsFeature = opinions.filter(({ feature }) =>
    feature && added.feature ? overlap(feature, added.feature) : feature === added.feature,
  );
  const touches = (span: Span) => added.words.some((own) => overlap(own, span));
  const agreeing = onItsFeature.find((other) => other.polarity === added.polarity);
  const joined = { ...added, words: [...(agreeing?.words.filter((span) => !touches(span)) ?? []), ...added.words] };
  const gives = (other: Opinion) =>
    other === agreeing || other.words.length === 0 || joined.words.length === 0 || other.words.some(touches);
  return [...opinions.filter((other) => !(onItsFeature.includes(other) && gives(other))), joined];
}

/** Each run of adjacent tokens is one span. */
function phrases(indices: number[], tokens: Span[]): Span[] {
  const spans: Span[] = [];
  for (const [index, token] of tokens.entries()) {
    const last = spans.at(-1);
    if (indices.includes(index) && last && indices.includes(index - 1)) {
      last.end = token.end;
    } else if (indices.includes(index)) {
      spans.push({ ...token });
    }
  }
  return spans;
}

function overlap(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

function sorted(indices: number[]): number[] {
  return indices.sort((a, b) => a - b);
}
