import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import type { Page } from "playwright-core";
import { type Hunch, startHunch } from "./hunch.ts";
import { inspect } from "./inspect.ts";
import { button, link, pairUp, pickSecret, say, signUp } from "./steps.ts";

const MOST_FIRST_PAGE_BYTES = 60_000;

let hunch: Hunch;
before(async () => {
  hunch = await startHunch();
});
afterEach(async () => {
  await hunch.closeProfiles();
  assert.deepEqual(hunch.pageErrors, []);
});
after(() => hunch.stop());

/** Calls for hints until the feature is lost, and returns it. */
async function giveUp(page: Page): Promise<string> {
  await page.getByRole("textbox").waitFor();
  for (let hints = await page.locator(".hint").count(); !(await button(page, "Give up").isVisible()); hints++) {
    await button(page, "Another hint").tap();
    await page.locator(".hint").nth(hints).waitFor();
  }
  await button(page, "Give up").tap();
  return page.locator(".secret[data-known=true] strong").innerText();
}

test("a player's first page is small, has none of the console, and asks no other host", async (context) => {
  const page = await hunch.newPerson();
  await page.goto(hunch.url, { waitUntil: "networkidle" });
  const files = await page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((entry) =>
      entry.toJSON(),
    ),
  );
  const bytes = files.reduce((sum, { transferSize }) => sum + transferSize, 0);
  context.diagnostic(`${bytes} bytes`);

  assert.ok(bytes > 0 && bytes < MOST_FIRST_PAGE_BYTES);
  for (const { name } of files) {
    assert.ok(name.startsWith(hunch.url));
    assert.doesNotMatch(await (await page.request.get(name)).text(), /New study|\.harvested/);
  }
  await inspect(page, "home");
});

test("the daily challenge ranks its players, shares no secret, and follows a player to another device", async () => {
  const [ada, ben, bensTablet] = [await hunch.newPerson(), await hunch.newPerson(), await hunch.newPerson()];
  const secrets: string[] = [];
  for (const page of [ada, ben]) {
    await page.goto(hunch.url);
    await link(page, /^Daily challenge/).tap();
    await button(page, "Start").waitFor();
    await inspect(page, "daily-start");
    await button(page, "Start").tap();
    for (let round = 0; round < 5; round++) {
      if (page === ada) {
        secrets.push(await giveUp(ada));
      } else if (round === 1) {
        await say(ben, "banana");
        await ben.getByText("banana?").waitFor();
        await ben.reload();
        await ben.getByText("banana?").waitFor();
        await inspect(ben, "daily-guessing");
        await say(ben, secrets[round]);
        await button(ben, "Next round").waitFor();
        await inspect(ben, "daily-reveal");
      } else {
        await say(ben, secrets[round]);
      }
      await button(page, /Next round|See your score/).tap();
    }
    await button(page, "Share").tap();
  }
  const shared = await ben.getByLabel("Result to share").inputValue();
  assert.match(shared, /1,080 points\n✅\n⬛✅\n✅\n✅\n✅\nhttp/);
  assert.ok(secrets.every((secret) => !shared.includes(secret)));
  await inspect(ben, "daily-result");

  await link(ben, "Play more").tap();
  await link(ben, /You are 1st of 2/).waitFor();
  await ben.locator("summary").tap();
  await inspect(ben, "home-returning");
  await link(ben, "Your profile").tap();
  await ben.getByLabel("Your name in rankings").fill("Ben");
  await button(ben, "Save").tap();
  await ben.getByRole("heading", { name: "Ben" }).waitFor();
  await button(ben, "Get a code").tap();
  const code = await ben.locator(".transfer").innerText();
  await inspect(ben, "profile");

  await bensTablet.goto(hunch.url);
  await link(bensTablet, "Played before?").tap();
  await bensTablet.getByLabel("A code from your other device").fill(code);
  await button(bensTablet, "Bring my player here").tap();
  await bensTablet.getByText("Level 2", { exact: true }).waitFor();
  await link(bensTablet, "hunch").tap();
  await link(bensTablet, /^Leaderboard/)
    .first()
    .tap();
  await bensTablet.getByText("Ben (you)").waitFor();
  await inspect(bensTablet, "leaderboard");
});

test("a researcher starts from a word list, runs a competition, and bans a reported player", async () => {
  const researcher = await hunch.newPerson({});
  await signUp(researcher, hunch.setupLink);
  await link(researcher, "New study").click();
  await researcher.getByText("Or start from a word list").click();
  await researcher.getByLabel("Name of the list").fill("Landscapes");
  await researcher.getByLabel("Word list").fill("volcano\nglacier\ncanyon");
  await inspect(researcher, "console-new");
  await button(researcher, "Create it from the words").click();
  const address = await researcher.getByLabel("Link for players").inputValue();
  await link(researcher, "Competitions").click();
  await researcher.getByLabel("Title").fill("Spring cup");
  await researcher.getByLabel("Features").fill("1");
  await researcher.getByLabel("Last day").fill("2099-01-01");
  await button(researcher, "Set it up").click();

  const pages = [await hunch.newPerson(), await hunch.newPerson()];
  await pages[0].goto(await researcher.getByLabel("Link to the competition").inputValue());
  await button(pages[0], "Start").tap();
  await giveUp(pages[0]);
  await researcher.reload();
  await researcher.getByText("1 finished").waitFor();
  await inspect(researcher, "console-competitions");

  await pairUp(pages, address, "FeatureGuess");
  const {
    describer,
    guessers: [guesser],
  } = await pickSecret(pages);
  await say(describer, "you smell");
  await guesser.locator(".hint").waitFor();
  await button(guesser, "Menu").tap();
  await guesser.locator("summary").last().tap();
  await button(guesser, "Offensive").tap();
  await inspect(guesser, "match-menu");
  await link(researcher, "Players").click();
  await researcher.getByText("“you smell”").waitFor();
  await inspect(researcher, "console-players");
  await button(researcher, "Ban").click();
  await button(researcher, "Yes").click();
  await describer.getByText("has barred you").waitFor();
  await button(researcher, "Lift the ban").waitFor();
});

test("both games can be played by keyboard alone, with the focus where the next step is", async () => {
  const pages = [await hunch.newPerson({}), await hunch.newPerson({})];
  const focusOn = (page: Page, text: string | RegExp) => page.locator(":focus").filter({ hasText: text }).waitFor();
  async function tabTo(page: Page, name: string) {
    for (
      let presses = 0;
      presses < 12 && !(await button(page, name).and(page.locator(":focus")).isVisible());
      presses++
    ) {
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }

  await pairUp(pages, hunch.url, "OpinionMatch");
  for (const page of pages) {
    await page.locator(".token:focus").waitFor();
    for (const key of ["Space", "ArrowRight", "ArrowRight", "Space"]) {
      await page.keyboard.press(key);
    }
    await pages[1].getByText(page === pages[0] ? "is thinking" : "is done").waitFor();
    await inspect(page, "opinion-judging");
    await tabTo(page, "Good");
    await tabTo(page, "Lock in");
  }
  for (const page of pages) {
    await focusOn(page, "Next round");
    await tabTo(page, "Menu");
    await tabTo(page, "Leave the match");
    await focusOn(page, "Can you read");
  }

  await pairUp(pages, hunch.url, "FeatureGuess");
  const [describer, guesser] = (await pages[0].locator(".choices").isVisible()) ? pages : pages.toReversed();
  const secret = await describer.locator(".choices :focus").innerText();
  await inspect(describer, "guess-picking");
  await describer.keyboard.press("Enter");
  for (const [page, text] of [
    [describer, "quite 42"],
    [guesser, secret],
  ] as const) {
    await page.locator("input:focus").waitFor();
    await inspect(page, page === describer ? "guess-hinting" : "guess-guessing");
    await page.keyboard.type(`${text}\n`);
  }
  await focusOn(guesser, "Next round");
  await inspect(guesser, "guess-reveal");
});

test("the inspection finds what it is there to find", async () => {
  const page = await hunch.newPerson();
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><p style="width: 340px; color: #ccc">Faint</p><button>Low</button>',
  );
  await assert.rejects(inspect(page, "faulty"), /color-contrast.*too short.*scrolls sideways/s);
});
