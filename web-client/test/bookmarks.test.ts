import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import type { Page } from "playwright-core";
import { type Hunch, startHunch } from "./hunch.ts";
import { inspect } from "./inspect.ts";
import { button, link, pairUp, say, signUp } from "./steps.ts";

const SHARED_FILE = `<DL>
<DT><A HREF="https://example.org/ownership" PRIVATE="0" TAGS="rust,awesome">Ownership &lt;script&gt; explained</A>
<DT><A HREF="https://example.org/traits" PRIVATE="0" TAGS="rust">Traits at length</A>
<DT><A HREF="https://example.org/diary" PRIVATE="1" TAGS="rust">Dear diary</A>
<DT><A HREF="javascript:alert(1)" PRIVATE="0">A bookmarklet</A></DL>`;

let hunch: Hunch;
before(async () => {
  hunch = await startHunch();
});
after(() => hunch.stop());

async function importing(html: string): Promise<Page> {
  const page = await hunch.newPerson();
  await page.goto(hunch.url);
  await link(page, /^Bookmarks/).tap();
  await button(page, "Mine").tap();
  await page.getByText("Import the bookmark file").waitFor();
  await page.locator("[type=file]").setInputFiles({ name: "b.html", mimeType: "text/html", buffer: Buffer.from(html) });
  await page.getByText(/^Added \d/).waitFor();
  return page;
}

test("an imported file leads to a recommendation with its reason, and nothing private is in it", async () => {
  const sharer = await importing(SHARED_FILE);
  const own = sharer.getByRole("list", { name: "Your bookmarks" }).getByRole("listitem");
  assert.match(await own.first().innerText(), /Ownership <script> explained.*★\s*awesome/s);
  assert.equal(await link(sharer, "A bookmarklet").count(), 0);
  await inspect(sharer, "bookmarks-mine");
  const [download] = await Promise.all([sharer.waitForEvent("download"), button(sharer, "Export").tap()]);
  assert.match(readFileSync(await download.path(), "utf8"), /PRIVATE="1" TAGS="rust">Dear diary/);

  const reader = await importing(`<DT><A HREF="https://example.org/ownership?utm_source=mail">Ownership</A>`);
  await button(reader, "Add a page").tap();
  await reader.getByLabel("Address").fill("example.org/lifetimes");
  await reader.getByLabel("Tags").fill("rust");
  await inspect(reader, "bookmarks-add");
  await button(reader, "Save").tap();
  await link(reader, "https://example.org/lifetimes").waitFor();
  await button(reader, "People").tap();
  await button(reader, "Follow").tap();
  await button(reader, "Unfollow").waitFor();
  await inspect(reader, "bookmarks-people");
  await button(reader, "For you").tap();
  const first = reader.getByRole("list", { name: "Recommended" }).getByRole("listitem").first();
  assert.match(await first.innerText(), /Traits at length.*(you follow|in common with you|rust)/s);
  assert.doesNotMatch(await reader.content(), /diary|bookmarklet/i);
  await inspect(reader, "bookmarks-for-you");
  await first.getByRole("button", { name: "Save" }).tap();
  await link(reader, "Traits at length").waitFor({ state: "hidden" });
  assert.deepEqual(hunch.pageErrors, []);
});

test("a tag that two pairs call rightly from is accepted in TagTwins", async () => {
  const researcher = await hunch.newPerson({});
  await signUp(researcher, hunch.setupLink);
  await link(researcher, "New study").click();
  const csv = "url,title,description\nhttps://example.org/bread,Slow bread,How to keep a starter alive.\n";
  await researcher
    .getByLabel("Choose a file")
    .setInputFiles({ name: "pages.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await researcher.getByLabel("The texts are").selectOption("bookmarks");
  await researcher.getByText("Slow bread: How to keep").waitFor();
  await button(researcher, "Create the study").click();
  const address = await researcher.getByLabel("Link for players").inputValue();

  for (const other of ["oven", "yeast"]) {
    const pages = [await hunch.newPerson(), await hunch.newPerson()];
    await pairUp(pages, address, "TagTwins");
    await say(pages[0], "breads");
    await pages[0].locator(".refusal", { hasText: "Words of the title are barred" }).waitFor();
    await say(pages[0], "Baking");
    await say(pages[1], other);
    await button(pages[0], "Same page").tap();
    await inspect(pages[1], "twins-tagging");
    await button(pages[1], "Same page").tap();
    await pages[0].getByRole("heading", { name: "Twins!" }).waitFor();
    await inspect(pages[0], "twins-reveal");
  }
  assert.deepEqual(
    hunch.run("export", "--study", "pages").map(({ url, tag, support }) => [url, tag, support]),
    [["https://example.org/bread", "baking", 2]],
  );
  assert.deepEqual(hunch.pageErrors, []);
});
