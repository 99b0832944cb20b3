import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import type { Page } from "playwright-core";
import { type Hunch, startHunch } from "./hunch.ts";
import { inspect } from "./inspect.ts";
import { button, link, mark, pickSecret, say } from "./steps.ts";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

let hunch: Hunch;
before(async () => {
  hunch = await startHunch();
  await hunch.api("PATCH", "studies/demo", { relaxed: true });
});
afterEach(async () => {
  await hunch.closeProfiles();
  assert.deepEqual(hunch.pageErrors, []);
});
after(() => hunch.stop());

async function join(code: string, name: string, as = "Join"): Promise<Page> {
  const page = await hunch.newPerson();
  await page.goto(hunch.url);
  await page.getByLabel("Room code").fill(code.toLowerCase());
  await button(page, "Join").tap();
  await page.getByLabel("Your name in the room").fill(name);
  if (as !== "Join") {
    await inspect(page, "room-join");
  }
  await button(page, as).tap();
  await page.locator("[data-stage]").waitFor();
  return page;
}

/** Three start, a fourth comes in the first round, and one reloads in the second. */
async function party(game: string, playRound: (pages: Page[], round: number) => Promise<void>) {
  const host = await hunch.newPerson();
  await host.goto(hunch.url);
  await link(host, /^Play together/)
    .first()
    .tap();
  await host.getByLabel("Your name in the room").fill("Ada");
  await inspect(host, "room-host");
  await button(host, "Open a room").tap();
  const code = await host.locator(".code").innerText();
  const pages = [host, await join(code, "Ben"), await join(code, "<b>Cai</b>")];
  await button(host, game).tap();
  await inspect(host, "room-gathering");
  await button(host, "Start").tap();
  await host.locator("[data-stage=playing]").waitFor();

  const late = await join(code, "Dee");
  await late.getByText("You’re in from the next round").waitFor();
  await inspect(late, `room-late-${game}`);
  for (let round = 1, over = false; !over; round++) {
    await Promise.all(pages.map((page) => page.getByRole("heading", { name: `round ${round}` }).waitFor()));
    await playRound(pages, round);
    const next = (page: Page) => button(page, /Next round|See your score/);
    over = (await next(host).innerText()).includes("score");
    if (round === 2) {
      await inspect(late, `room-reveal-${game}`);
    }
    await Promise.all(pages.map((page) => next(page).tap()));
    pages[3] = late;
  }

  for (const page of pages) {
    await page.getByRole("heading", { name: /You win!|You came/ }).waitFor();
    assert.equal(await page.getByRole("list", { name: "Standings" }).getByRole("listitem").count(), 4);
  }
  await inspect(host, "room-finished");
  return pages;
}

test("four players finish OpinionMatch in a room, and have a rematch without one", async () => {
  const [host, ben] = await party("OpinionMatch", async (pages, round) => {
    for (const [index, page] of pages.entries()) {
      if (round === 2 && index === 1) {
        await page.reload();
      }
      await mark(page, 1, 2, index === 2 && round === 2 ? "Good" : "Bad");
      await button(page, "Lock in").tap();
    }
    await pages[0].getByText("First +100").waitFor();
  });

  await button(host, "Debrief").tap();
  await host.getByText("Won 1 of 1").nth(7).waitFor();
  await inspect(host, "room-debrief-passages");
  await button(host, "Rematch").tap();
  await button(host, "Menu").tap();
  await inspect(host, "room-menu");
  await button(host, "Remove Ben").tap();
  await button(host, "Yes").tap();
  await ben.getByText("The host has removed you").waitFor();
  await button(ben, "Play OpinionMatch").waitFor();
});

test("four players finish FeatureGuess in a room, each describing twice", async () => {
  const describers: Page[] = [];
  const pages = await party("FeatureGuess", async (pages, round) => {
    const { describer, guessers, secret } = await pickSecret(pages);
    describers.push(describer);
    await say(describer, "quite 42");
    await say(guessers[0], secret);
    await guessers[1].getByText("got it!").waitFor();
    if (round === 2) {
      await guessers[1].reload();
      await say(guessers[1], "banana");
      await guessers[1].getByText("banana?").waitFor();
      assert.ok(!(await guessers[1].locator(".exchange").innerText()).includes(`${secret}?`));
      await inspect(guessers[1], "room-guessing");
    }
    for (const page of guessers.slice(1)) {
      await say(page, secret);
    }
  });

  assert.deepEqual(
    pages.map((page) => describers.filter((describer) => describer === page).length),
    [2, 2, 2, 2],
  );
});

test("a teacher goes from a pasted list to the standings and the debrief", async () => {
  const teacher = await hunch.newPerson(PROJECTOR);
  await teacher.goto(hunch.url);
  await link(teacher, "For teachers").click();
  await teacher.getByLabel("Word list").fill("volcano, glacier");
  await teacher.getByLabel("Relaxed clock").check();
  await button(teacher, "Open the class").click();
  await teacher.getByText("at least 6 different words").waitFor();
  await inspect(teacher, "class-list");
  await teacher.getByLabel("Word list").fill("volcano, glacier, island, desert, canyon, jungle");
  await button(teacher, "Open the class").click();
  const code = await teacher.locator(".code").innerText();
  const pupils = [await join(code, "Ada"), await join(code, "Ben")];
  const visitor = await join(code, "Cai", "Just watch");
  await inspect(pupils[0], "class-pupil-waiting");
  await button(pupils[0], /^Ben/).tap();
  await pupils[0].getByText("Report this player").tap();
  await inspect(pupils[0], "room-member");
  await button(pupils[0], "Offensive").tap();
  await button(pupils[0], "Close").tap();
  await teacher.getByText("1 player reported").waitFor();
  await inspect(teacher, "class-gathering");

  await button(teacher, "Start").click();
  const { describer, guessers, secret } = await pickSecret(pupils);
  await say(describer, "far from home");
  await say(guessers[0], `${secret.slice(0, -2)}${secret.at(-1)}${secret.at(-2)}`);
  await visitor.getByRole("list", { name: "Standings" }).getByText("260").first().waitFor();
  await inspect(teacher, "class-under-way");
  await button(teacher, "End it now").click();
  await button(teacher, "Yes").click();
  await button(teacher, "Debrief").click();
  await teacher.getByRole("article", { name: secret }).getByText("far from home").waitFor();
  await inspect(teacher, "class-debrief");
});
