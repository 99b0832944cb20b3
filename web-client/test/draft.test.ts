import assert from "node:assert/strict";
import { test } from "node:test";
import { BLANK, tap, toOpinion, withOpinion } from "../src/games/opinion-match/draft.ts";

const TOKENS = [0, 1, 2, 3, 4, 5, 6].map((index) => ({ start: 2 * index, end: 2 * index + 1 }));

function tapped(polarity: "positive" | "negative", ...taps: number[]) {
  return toOpinion(taps.reduce(tap, BLANK), TOKENS, polarity);
}

test("taps side by side make one feature, and taps further off make phrases", () => {
  assert.deepEqual(tapped("positive", 1, 0, 3, 4, 6), {
    feature: { start: 0, end: 3 },
    words: [{ start: 6, end: 9 }, TOKENS[6]],
    polarity: "positive",
  });
});

test("a second tap takes a mark away", () => {
  assert.deepEqual([1, 3, 3, 1].reduce(tap, BLANK), BLANK);
});

test("more praise of one feature joins the first, and a change of mind replaces it", () => {
  const praise = [tapped("positive", 0, 2)];

  assert.deepEqual(withOpinion(praise, tapped("positive", 0, 4)), [tapped("positive", 0, 2, 4)]);
  assert.deepEqual(withOpinion(praise, tapped("negative", 0, 2)), [tapped("negative", 0, 2)]);
  assert.equal(withOpinion(praise, tapped("negative", 0, 4)).length, 2);
});
