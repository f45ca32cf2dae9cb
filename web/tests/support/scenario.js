// Runs a test in Chromium, with a host and players.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { launchChromium } from "../../tools/chromium.js";
import { TIMEOUT_MS } from "./checks.js";
import { startHost } from "./host.js";
import { Player } from "./player.js";
import { slowDown } from "./slow.js";
import { watchWork } from "./work.js";

export { eventually, pixelsOf } from "./checks.js";

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const LAPTOP = { viewport: { width: 800, height: 500 } };

/** Runs in the page, as an init script. */
export function saveData() {
  if (navigator.connection) Object.defineProperty(navigator.connection, "saveData", { value: true });
}

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/**
 * A test with a host and a browser profile of its own. It also fails on any error that the page
 * logs, which a breach of the content security policy is, and on any request to another origin.
 */
export function scenario(name, { expectedErrors = [], ...device }, play) {
  // Playwright puts no limit on a script that runs in the page.
  test(name, { timeout: 3 * TIMEOUT_MS }, async (t) => {
    const host = await startHost();
    const [contexts, faults] = [[], []];
    t.after(() => Promise.all(contexts.map((context) => context.close())).finally(host.close));
    const isOwn = (url) => url.startsWith(host.url) || url.startsWith(`blob:${new URL(host.url).origin}/`);
    const newProfile = async () => {
      const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...device });
      contexts.push(context);
      context.setDefaultTimeout(TIMEOUT_MS);
      await slowDown(context, host);
      await context.addInitScript(watchWork);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on(
        "console",
        (line) => line.type() === "error" && !isSkinLookup(line) && faults.push(line.text()),
      );
      context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
      return context;
    };
    const context = await newProfile();

    const newFriend = async () => new Player(await (await newProfile()).newPage(), host);
    const newTab = async () => new Player(await context.newPage(), host);
    const open = async (link) => (await newTab()).visit(link);
    try {
      await play({ open, newTab, newFriend, host, context, t });
    } finally {
      const unexpected = faults.filter((fault) => !expectedErrors.some((pattern) => pattern.test(fault)));
      assert.deepEqual(unexpected, []);
    }
  });
}

/** The browser logs each file that a link's skin might have been, and was not. */
function isSkinLookup(line) {
  return line.text().startsWith("Failed to load resource") && line.location().url.includes("/skins/");
}

/** The `#…` of a link with rules. They are compiled as the game starts, by the rest of the code. */
export const RULES_LINK = new URL(
  readFileSync(new URL("../../../tests/fixtures/formats/rules-link-1.txt", import.meta.url), "utf8"),
).hash;

/** Games that the desktop's own tests hold it to: each is LDRU, 25 times. */
export const GOLDEN_MOVES = "LDRU".repeat(25);
export const GOLDEN = readFileSync(new URL("../../../tests/rules/golden.tsv", import.meta.url), "utf8")
  .split(/\r?\n/)
  .filter((line) => /^\w/.test(line))
  .map((line) => line.split("\t"))
  .map(([mode, size, seed, start, board, score, moves]) => ({
    link: `?mode=${mode}&size=${size}&seed=${seed}`,
    start,
    end: { board, score: Number(score), moves: Number(moves) },
  }));
