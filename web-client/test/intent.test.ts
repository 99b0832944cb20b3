import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { type Hunch, startHunch } from "./hunch.ts";
import { inspect } from "./inspect.ts";
import { button, link, pairUp, signUp } from "./steps.ts";

const POSTS = "post\nI want to buy a quiet keyboard\nWhere can I buy porn?\n";

let hunch: Hunch;
before(async () => {
  hunch = await startHunch();
});
after(() => hunch.stop());

test("blind votes in BuyOrNot become an exported label, and the posts are ranked", async () => {
  const researcher = await hunch.newPerson({});
  await signUp(researcher, hunch.setupLink);
  await link(researcher, "New study").click();
  await researcher
    .getByLabel("Choose a file")
    .setInputFiles({ name: "wishes.csv", mimeType: "text/csv", buffer: Buffer.from(POSTS) });
  await researcher.getByLabel("The texts are").selectOption("posts");
  await button(researcher, "Create the study").click();
  const address = await researcher.getByLabel("Link for players").inputValue();

  for (const oneDiffers of [true, false]) {
    const pages = [await hunch.newPerson(), await hunch.newPerson()];
    await pairUp(pages, address, "BuyOrNot");
    for (const page of oneDiffers ? [pages[0]] : pages) {
      await button(page, "Yes").tap();
      for (const word of ["quiet", "keyboard", "buy"]) {
        await button(page, word).tap();
      }
      await inspect(page, "buy-marking");
      await button(page, "Lock in").tap();
    }
    if (oneDiffers) {
      await inspect(pages[1], "buy-blind");
      await button(pages[1], "No").tap();
      await button(pages[0], "I stay").tap();
      await inspect(pages[1], "buy-second");
      await button(pages[1], /^Change to/).tap();
      await pages[0].getByText("Won them over").waitFor();
    }
    await pages[0].getByRole("heading", { name: "Same hunch!" }).waitFor();
    await inspect(pages[0], `buy-reveal-${oneDiffers}`);
  }

  assert.deepEqual(
    hunch
      .run("export", "--study", "wishes", "--settled")
      .map(({ label, support, action, thing }) => [label, support, action.text, thing.text]),
    [[1, 3, "buy", "quiet keyboard"]],
  );
  await link(researcher, "Posts").click();
  await researcher.getByText("settled: intent").waitFor();
  await researcher.getByText("1 post held back").click();
  await inspect(researcher, "console-posts");
  await button(researcher, "Let it in").click();
  await researcher.getByText("1 post held back").waitFor({ state: "hidden" });
  assert.deepEqual(hunch.pageErrors, []);
});
