import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import type { Page } from "playwright-core";
import { type Hunch, startHunch } from "./hunch.ts";
import { inspect } from "./inspect.ts";
import { button, link, mark, pairUp, signUp } from "./steps.ts";

const TABLE = "pros;cons;stars\r\nI like the shape of it;The zoom is <b>terrible</b>;2\r\n";

let hunch: Hunch;
let operator: Page;
let researcher: Page;
before(async () => {
  hunch = await startHunch();
  operator = await hunch.newPerson({});
  await signUp(operator, hunch.setupLink);
  researcher = await invite("Researcher");
});
after(() => hunch.stop());

async function invite(name: string): Promise<Page> {
  await link(operator, "Studies").click();
  await link(operator, "Account").click();
  await operator.getByLabel("Researcher to invite").fill(name);
  await button(operator, "Invite").click();
  const page = await hunch.newPerson({});
  await signUp(page, await operator.getByLabel("Invitation link").inputValue());
  return page;
}

/** Returns the link for players. */
async function createStudy(name: string): Promise<string> {
  await link(researcher, "Studies").click();
  await link(researcher, "New study").click();
  await researcher
    .getByLabel("Choose a file")
    .setInputFiles({ name: `${name}.csv`, mimeType: "text/csv", buffer: Buffer.from(TABLE) });
  await researcher.getByLabel("Column with the text").selectOption("cons");
  await researcher.getByText("The zoom is <b>terrible</b>").waitFor();
  await inspect(researcher, "console-preview");
  await button(researcher, "Create the study").click();
  return researcher.getByLabel("Link for players").inputValue();
}

async function download(page: Page, name: string): Promise<string> {
  const saved = page.waitForEvent("download");
  await link(page, name).click();
  return readFileSync(await (await saved).path(), "utf8");
}

async function agree(pages: Page[]) {
  for (const page of pages) {
    await mark(page, 1, 2, "Bad");
    await button(page, "Lock in").tap();
  }
  await pages[0].getByRole("heading", { name: "Same hunch!" }).waitFor();
}

test("a new researcher goes from upload, by play, the slider and review, to download", async () => {
  const pages = [await hunch.newPerson(), await hunch.newPerson()];
  await pairUp(pages, await createStudy("shop"), "OpinionMatch");
  await agree(pages);
  await button(pages[0], "Menu").tap();
  await pages[0].getByText("Report this round").tap();
  await button(pages[0], "Unreadable").tap();

  await link(researcher, "Quality").click();
  await researcher.getByRole("slider").fill("2");
  await inspect(researcher, "console-quality");
  assert.equal(await researcher.getByRole("figure", { name: "Answers" }).locator("strong").innerText(), "1");
  await button(researcher, /Use τ = 2/).click();
  await button(researcher, /Use τ = 2/).waitFor({ state: "hidden" });
  await link(researcher, "Export").click();
  const played = JSON.parse(await download(researcher, "JSON Lines"));
  assert.deepEqual(
    [played.opinions[0].feature.text, played.opinions[0].support, played.fields.stars],
    ["zoom", 2, "2"],
  );

  await link(researcher, "Review").click();
  await researcher.locator(".proposal").click();
  await inspect(researcher, "console-review");
  await button(researcher, "Save as gold").click();
  await researcher.getByText("Nothing waits for you").waitFor();
  await link(researcher, "Export").click();
  assert.equal(JSON.parse(await download(researcher, "JSON Lines")).gold, true);
  assert.deepEqual(hunch.pageErrors, []);
});

test("a second researcher and a guest get nothing of a study from any route", async () => {
  await createStudy("secret");
  const { paths } = JSON.parse(readFileSync("../docs/openapi.json", "utf8"));
  const calls = Object.entries<object>(paths)
    .filter(([path]) => path.startsWith("/studies/{name}"))
    .flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [
        method.toUpperCase(),
        path.replace("{name}", "secret").replace(/\{\w+\}/, "1"),
      ]),
    );
  assert.ok(calls.length > 20);

  for (const [page, code, shown] of [
    [await invite("Rival"), "no-such-study", "There is no study"],
    [await hunch.newPerson(), "not-signed-in", "No account yet?"],
  ] as const) {
    await page.goto(`${hunch.url}#/studies/secret/harvest`);
    await page.getByText(shown).waitFor();
    await inspect(page, "console-shut");
    for (const [method, path] of calls) {
      const answer = await page.request.fetch(`${hunch.url}api${path}`, {
        method,
        headers: { "X-Requested-With": "test" },
      });
      assert.equal((await answer.json()).code, code, `${method} ${path}`);
    }
    for (const list of ["studies", "play"]) {
      assert.doesNotMatch(await (await page.request.get(`${hunch.url}api/${list}`)).text(), /secret/);
    }
  }
});

test("a participant from Prolific consents, plays and is sent back, and another erases their data", async () => {
  const playersLink = await createStudy("paid");
  await link(researcher, "Settings").click();
  await researcher.getByLabel("Consent page").fill("We keep your answers.");
  await researcher.getByLabel("Prolific completion code").fill("C0DE");
  await researcher.getByLabel("Rounds to complete").fill("1");
  await button(researcher, "Save").click();
  await button(researcher, "Saved").waitFor();

  const pages = [await hunch.newPerson(), await hunch.newPerson()];
  const [paid, unpaid] = pages;
  // The return is answered here, so nothing leaves the machine.
  await paid.route("https://app.prolific.com/**", (route) => route.fulfill({ body: "Welcome back" }));
  await paid.goto(`${playersLink}?PROLIFIC_PID=pid77&STUDY_ID=s&SESSION_ID=n`);
  await unpaid.goto(playersLink);
  for (const page of pages) {
    await button(page, "Play OpinionMatch").tap();
    await page.getByText("We keep your answers.").waitFor();
    await inspect(page, "consent");
  }
  await Promise.all(pages.map((page) => button(page, "I agree").tap()));
  await agree(pages);
  await Promise.all(pages.map((page) => button(page, /Next round|See your score/).tap()));
  await paid.waitForURL("https://app.prolific.com/submissions/complete?cc=C0DE");

  await link(researcher, "Export").click();
  assert.match(await download(researcher, "Payments"), /pid77/);

  await button(unpaid, "Choose another game").tap();
  await link(unpaid, "Your data").tap();
  await unpaid.getByText("1 round").waitFor();
  await inspect(unpaid, "your-data");
  await button(unpaid, "Erase my data").tap();
  await button(unpaid, "Yes").tap();
  await unpaid.getByText("are erased").waitFor();
  assert.equal(hunch.run("export", "--study", "paid", "--what", "votes").length, 1);
  assert.deepEqual(hunch.pageErrors, []);
});
