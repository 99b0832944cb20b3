import type { Page } from "playwright-core";

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function link(page: Page, name: string | RegExp) {
  return page.getByRole("link", { name, exact: true });
}

/** Two people tap Play together, and are in a match with each other. */
export async function pairUp(pages: Page[], address: string, game: string) {
  for (const page of pages) {
    await page.goto(address);
    await button(page, `Play ${game}`).waitFor();
  }
  await Promise.all(
    pages.map(async (page) => {
      await button(page, `Play ${game}`).click();
      const playing = page.locator("[data-stage=playing]");
      await playing.or(button(page, "I’m ready")).waitFor();
      if (await button(page, "I’m ready").isVisible()) {
        await button(page, "I’m ready").click();
      }
      await playing.waitFor();
    }),
  );
}

/** Marks one opinion by taps, from the indices of its tokens. */
export async function mark(page: Page, feature: number, words: number, polarity: "Good" | "Bad") {
  await page.locator(".token").nth(feature).tap();
  await button(page, "Yes, now the words").tap();
  await page.locator(".token").nth(words).tap();
  await button(page, polarity).tap();
}

/** The describer and the guessers of a FeatureGuess segment, and the secret that the describer has picked. */
export async function pickSecret(pages: Page[]) {
  await Promise.all(pages.map((page) => page.locator("[data-stage=playing] :is(.choices, .secret)").waitFor()));
  const choosing = await Promise.all(pages.map((page) => page.locator(".choices").isVisible()));
  const describer = pages[choosing.indexOf(true)];
  await describer.locator(".choices button").first().tap();
  const secret = await describer.locator(".secret strong").innerText();
  return { describer, guessers: pages.filter((page) => page !== describer), secret };
}

export async function say(page: Page, text: string) {
  await page.getByRole("textbox").fill(text);
  await page.getByRole("textbox").press("Enter");
}

export async function signUp(page: Page, setupLink: string) {
  await page.goto(setupLink);

  await page.getByLabel("Password").fill("correct horse");
  await button(page, "Create account").click();
  await link(page, "New study").waitFor();
}
