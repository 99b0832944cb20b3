import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";

const NARROWEST = 320;
const LEAST_TAP_HEIGHT = 44;

/**
 * Holds the screen that is showing to the rules of access, by day and night and at the narrowest width. With
 * HUNCH_SCREENS set to a folder, it leaves a picture there.
 */
export async function inspect(page: Page, name: string) {
  const usual = page.viewportSize() ?? { width: NARROWEST, height: 600 };
  if (process.env.HUNCH_SCREENS) {
    await page.screenshot({ path: join(process.env.HUNCH_SCREENS, `${name}.png`), fullPage: true });
  }
  await page.evaluate(axe.source);
  const faults: string[] = [];
  await page.emulateMedia({ colorScheme: "dark" });
  faults.push(...(await page.evaluate(axeFaults)));
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: NARROWEST, height: usual.height });
  faults.push(
    ...(await page.evaluate(axeFaults)),
    ...(await page.evaluate(layoutFaults, [NARROWEST, LEAST_TAP_HEIGHT])),
  );
  await page.setViewportSize(usual);
  assert.deepEqual([...new Set(faults)], [], name);
}

async function axeFaults() {
  const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

function layoutFaults([width, leastHeight]: number[]) {
  const short = [...document.querySelectorAll("a, button, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility())
    .map((control) => (control.matches("[type=checkbox]") && control.closest("label")) || control)
    .filter((control) => Math.round(control.getBoundingClientRect().height) < leastHeight);
  const wide = [document.documentElement, ...document.querySelectorAll(".board, dialog")].filter(
    (box) => box.scrollWidth > width,
  );
  return [
    ...short.map((control) => `too short: ${control.outerHTML.slice(0, 120)}`),
    ...wide.map((box) => `scrolls sideways: ${box.tagName} ${box.className}`),
  ];
}
