import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { type Hunch, PHONE, startHunch } from "./hunch.ts";
import { inspect } from "./inspect.ts";
import { startNginx } from "./nginx.ts";
import { button, link, mark, pairUp, signUp } from "./steps.ts";

let hunch: Hunch;
let nginx: Awaited<ReturnType<typeof startNginx>>;
before(async () => {
  hunch = await startHunch("--proxy", "127.0.0.1");
  nginx = await startNginx(hunch.url);
});
after(async () => {
  await hunch.stop();
  await nginx.stop();
});

test("behind nginx, with TLS and a sub-path, people play and the operator sees it", async () => {
  const operator = await hunch.newPerson({ ignoreHTTPSErrors: true });
  await signUp(operator, hunch.setupLink.replace(hunch.url, nginx.url));
  await link(operator, "Camera reviews").click();
  const address = await operator.getByLabel("Link for players").inputValue();
  assert.ok(address.startsWith(`${nginx.url}#/s/`), address);
  await operator.locator(".qr").waitFor();

  const phone = { ...PHONE, ignoreHTTPSErrors: true };
  const pages = [await hunch.newPerson(phone), await hunch.newPerson(phone)];
  await pairUp(pages, address, "OpinionMatch");
  for (const page of pages) {
    await mark(page, 1, 3, "Good");
    await button(page, "Lock in").tap();
  }
  await pages[0].locator("[data-stage=revealing]").waitFor();

  await link(operator, "Server").click();
  await operator.getByText(/2 players · 0 waiting · 1 match/).waitFor();
  await operator.getByRole("figure", { name: "Agreement" }).getByText("peak 100%").waitFor();
  await inspect(operator, "operations-live");
  await button(operator, "Games").click();
  await operator.getByText("2 players · 1 match · 1 round, 100% agreed").waitFor();
  await inspect(operator, "operations-games");
  await button(operator, "Audit").click();
  await operator.getByTitle("POST /setup").waitFor();
  await inspect(operator, "operations-audit");
  assert.deepEqual(hunch.pageErrors, []);
});
