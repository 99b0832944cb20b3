import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { type Hunch, startHunch } from "./hunch.ts";
import { inspect } from "./inspect.ts";
import { button, link, mark, pairUp, pickSecret, say, signUp } from "./steps.ts";

let hunch: Hunch;
before(async () => {
  hunch = await startHunch();
});
after(() => hunch.stop());

test("what two people agree on in both games is in the export and on the harvest page", async () => {
  const pages = [await hunch.newPerson(), await hunch.newPerson()];
  const [ada] = pages;

  await pairUp(pages, hunch.url, "OpinionMatch");
  const tokens = await ada.locator(".token").allInnerTexts();
  for (const page of pages) {
    await mark(page, 1, 2, "Bad");
    await button(page, "Lock in").tap();
  }
  await ada.getByRole("heading", { name: "Same hunch!" }).waitFor();
  await inspect(ada, "opinion-reveal");
  for (let round = 2; round <= 8; round++) {
    await Promise.all(pages.map((page) => button(page, "Next round").tap()));
    await Promise.all(pages.map((page) => button(page, "Skip this one").tap()));
  }
  await Promise.all(pages.map((page) => button(page, "See your score").tap()));
  await ada.getByLabel("You scored in 1 of 8 rounds").waitFor();
  await link(ada, "You are 1st of 2 today").waitFor();
  await inspect(ada, "end");
  await Promise.all(pages.map((page) => button(page, "Choose another game").tap()));

  await pairUp(pages, hunch.url, "FeatureGuess");
  const {
    describer,
    guessers: [guesser],
    secret,
  } = await pickSecret(pages);
  await say(describer, secret);
  await describer.getByText("That names the secret.").waitFor();
  await say(describer, "<i>wonderful</i>");
  await say(guesser, secret.toUpperCase());
  await guesser.getByRole("heading", { name: "Got it!" }).waitFor();

  const opinions = hunch.run("export", "--study", "demo", "--tau", "1").flatMap((row) => row.opinions);
  assert.deepEqual(
    opinions.map(({ feature, words, polarity, support }) => [feature.text, words[0].text, polarity, support]),
    [[tokens[1], tokens[2], "negative", 2]],
  );
  const hints = hunch.run("export", "--study", "demo", "--tau", "1", "--game", "feature-guess");
  assert.deepEqual(
    hints.map(({ feature, hint, polarity, support }) => [feature, hint, polarity, support]),
    [[secret, "<i>wonderful</i>", "positive", 1]],
  );

  const operator = await hunch.newPerson({});
  await signUp(operator, hunch.setupLink);
  await link(operator, "Camera reviews").click();
  await link(operator, "Harvest").click();
  await operator.getByRole("article", { name: secret, exact: true }).getByText("<i>wonderful</i>").waitFor();
  assert.deepEqual(await operator.locator("blockquote mark").allInnerTexts(), [tokens[1], tokens[2]]);
  await inspect(operator, "console-harvest");
  for (const [page, shown] of [
    ["Overview", "Play still needed"],
    ["Features", "Drop"],
    ["Export", "JSON Lines"],
    ["Settings", "Consent page"],
    ["Studies", "demo ·"],
    ["Account", "Researcher to invite"],
  ]) {
    await link(operator, page).click();
    await operator.getByText(shown).or(operator.getByLabel(shown)).first().waitFor();
    await inspect(operator, `console-${page.toLowerCase()}`);
  }
  assert.deepEqual(hunch.pageErrors, []);
});
