import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const JAR = "../server/target/hunch.jar";
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** The built jar serving a fresh data folder, and a Chromium to visit it with. */
export async function startHunch(...options: string[]) {
  const data = mkdtempSync(join(tmpdir(), "hunch-"));
  const server = spawn("java", ["-jar", JAR, "serve", "--port", "0", "--data", data, ...options]);
  const setupLink = await new Promise<string>((resolve, reject) => {
    const lines: string[] = [];
    createInterface(server.stderr).on("line", (line) => {
      lines.push(line);
      const link = line.match(/http\S+#\/setup\/\w+/);
      link && resolve(link[0]);
    });
    server.on("exit", () => reject(new Error(lines.join("\n"))));
  });
  const executablePath = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
  const pageErrors: string[] = [];
  return {
    data,
    setupLink,
    url: new URL("/", setupLink).href,
    /** Uncaught errors, and whatever the content security policy blocked. */
    pageErrors,

    /** A page in a profile of its own. */
    async newPerson(options: BrowserContextOptions = PHONE): Promise<Page> {
      const profile = await browser.newContext({ reducedMotion: "reduce", ...options });
      profile.setDefaultTimeout(20_000);
      profile.on("weberror", (error) => pageErrors.push(String(error.error())));
      profile.on("console", (line) => line.text().includes("Content Security") && pageErrors.push(line.text()));
      return profile.newPage();
    },

    async closeProfiles() {
      await Promise.all(browser.contexts().map((profile) => profile.close()));
    },

    /** A request that must succeed, as the operator. */
    async api(method: string, path: string, body: unknown) {
      const { url, token } = JSON.parse(readFileSync(join(data, "server.json"), "utf8"));
      const answer = await fetch(`${url}/api/${path}`, {
        method,
        headers: { Authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
      });
      assert.equal(answer.status, 200, await answer.text());
    },

    /** Runs a command against the server, and returns its JSON lines. */
    run(...words: string[]) {
      const output = execFileSync("java", ["-jar", JAR, ...words, "--data", data], { maxBuffer: 1 << 28 });
      return String(output)
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },

    async stop() {
      await browser.close();
      server.kill();
      await once(server, "exit");
      rmSync(data, { recursive: true });
    },
  };
}

export type Hunch = Awaited<ReturnType<typeof startHunch>>;
