import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { type Hunch, JAR, startHunch } from "./hunch.ts";
import { inspect } from "./inspect.ts";
import { button, link, signUp } from "./steps.ts";

const REVIEWS = [
  "The zoom is great.",
  "The zoom is terrible </script><img src=x>",
  "I love the zoom.",
  "The battery is good but heavy.",
  "The strap is awful.",
  "The strap is horrible.",
];

let hunch: Hunch;
let reviews: string;
before(async () => {
  hunch = await startHunch();
  reviews = join(hunch.data, "reviews.txt");
  writeFileSync(reviews, REVIEWS.join("\n"));
});
after(() => hunch.stop());

async function explore(page: Page) {
  const zoom = page.getByRole("article", { name: "zoom" });
  await page.locator(".insight:first-child").and(zoom).waitFor();
  await page.getByLabel("Order").selectOption("Most complaints");
  await page.locator(".insight:first-child", { hasText: "strap" }).waitFor();

  await zoom.getByTitle("1 negative").click();
  await zoom.getByText("</script><img src=x>").waitFor();
  assert.deepEqual(await zoom.locator("mark").allInnerTexts(), ["zoom", "terrible"]);
  await inspect(page, "insights");

  await page.getByRole("searchbox").fill("LOVE");
  await page.getByRole("region", { name: "Passages" }).getByText("1 passage").waitFor();

  await page.getByRole("searchbox").fill("");
  await button(page, "Lexicon").click();
  await page.getByRole("article", { name: "battery" }).getByRole("button", { name: "heavy" }).click();
  assert.match(await page.getByRole("status").innerText(), /heavy is negative: in the word list/);
  await inspect(page, "lexicon");
  assert.deepEqual(hunch.pageErrors, []);
}

test("the insights page leads from a bar to its passages, and has search and the lexicon", async () => {
  hunch.run("import", reviews, "--study", "mine");
  const page = await hunch.newPerson();
  await signUp(page, hunch.setupLink);
  await link(page, "mine").click();
  await link(page, "Insights").click();
  await explore(page);
});

test("a report is the same picture with no server", async () => {
  const report = join(hunch.data, "report.html");
  execFileSync("java", ["-jar", JAR, "mine", reviews, "--report", report]);
  const page = await hunch.newPerson({ offline: true });
  await page.goto(pathToFileURL(report).href);
  await explore(page);
});
