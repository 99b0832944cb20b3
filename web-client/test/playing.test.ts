import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { type Hunch, startHunch } from "./hunch.ts";
import { inspect } from "./inspect.ts";
import { startProxy } from "./proxy.ts";
import { button, mark, pairUp, pickSecret } from "./steps.ts";

let hunch: Hunch;
before(async () => {
  hunch = await startHunch();
});
afterEach(async () => {
  await hunch.closeProfiles();
  assert.deepEqual(hunch.pageErrors, []);
});
after(() => hunch.stop());

test("a double click and a second tab take one seat, and the screen says that the house plays", async () => {
  const first = await hunch.newPerson({});
  await first.goto(hunch.url);
  await button(first, "Play OpinionMatch").dblclick();
  await first.getByText("Finding a partner").waitFor();
  await first.getByRole("timer").getByText(/\ds/).waitFor();
  await inspect(first, "lobby");

  const second = await first.context().newPage();
  await second.goto(hunch.url);

  await second.getByText("a computer player").waitFor();
  await first.getByText("Hunch is open in another tab.").waitFor();
  await inspect(second, "opinion-start");
  const passage = await second.locator(".tokens").innerText();
  await button(first, "Play here").click();
  assert.equal(await first.locator(".tokens").innerText(), passage);
});

test("Enter sends nothing while an input method is composing", async () => {
  const pages = [await hunch.newPerson(), await hunch.newPerson()];
  await pairUp(pages, hunch.url, "FeatureGuess");
  const {
    describer,
    guessers: [guesser],
  } = await pickSecret(pages);
  const keyboard = await describer.context().newCDPSession(describer);
  await describer.getByRole("textbox").focus();

  await keyboard.send("Input.imeSetComposition", { text: "きれい", selectionStart: 3, selectionEnd: 3 });
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await keyboard.send("Input.insertText", { text: "綺麗" });
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await keyboard.send("Input.insertText", { text: "です" });
  await describer.keyboard.press("Enter");

  await guesser.locator(".hint").waitFor();
  assert.deepEqual(await guesser.locator(".hint mark").allInnerTexts(), ["綺麗です"]);
});

test("under a sub-path, a move made as the network vanishes arrives once it is back", async (context) => {
  const proxy = await startProxy(hunch.url);
  context.after(() => proxy.stop());
  const pages = [await hunch.newPerson(), await hunch.newPerson()];
  await pairUp(pages, proxy.url, "OpinionMatch");
  for (const page of pages) {
    await mark(page, 0, 1, "Good");
  }

  proxy.vanish();
  for (const page of pages) {
    await button(page, "Lock in").tap();
  }

  for (const page of pages) {
    await page.getByRole("heading", { name: "Same hunch!" }).waitFor();
  }
  assert.equal(hunch.run("export", "--study", "demo", "--what", "votes").length, 2);
});

test("two people taking turns on one laptop each play as themselves", async () => {
  const laptop = await hunch.newPerson({});
  const secrets: string[] = [];
  laptop.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => secrets.push(...(String(payload).match(/"secret":"\w+"/) ?? []))),
  );
  async function takeATurn() {
    await button(laptop, "Play OpinionMatch").click();
    await laptop.getByRole("timer").getByText(/\ds/).waitFor();
    await button(laptop, "Cancel").click();
    await laptop.locator("summary").click();
    return laptop.locator("summary b").innerText();
  }
  await laptop.goto(hunch.url);

  const firstName = await takeATurn();
  await button(laptop, "Add a player").click();
  await takeATurn();
  await button(laptop, firstName).click();
  await takeATurn();

  assert.equal(secrets.length, 3);
  assert.notEqual(secrets[1], secrets[0]);
  assert.equal(secrets[2], secrets[0]);
});
