// The time from following a link to the first move, beside an empty macroquad page.

import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { readSite, startHost } from "../tests/support/host.js";
import { launchChromium } from "../tools/chromium.js";
import { CPU_SLOWDOWN, median, PHONE, printFigure } from "./measure.js";

const ROUNDS = 5;
const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };
const COMPRESSORS = {
  gzip: (bytes) => gzipSync(bytes),
  // The rest is not timed, and would take long at the highest quality.
  br: (bytes, name) =>
    brotliCompressSync(bytes, {
      params: { [constants.BROTLI_PARAM_QUALITY]: name.endsWith("rest.wasm") ? 4 : 11 },
    }),
};

const browser = await launchChromium();
const pages = [
  { host: await compressingHost("empty", "gzip"), watch: watchFirstFrame },
  { host: await compressingHost("web", "gzip"), watch: watchFirstMove },
  { host: await compressingHost("web", "br"), watch: watchFirstMove },
].map((page) => ({ ...page, first: [], again: [] }));
for (let round = 0; round < ROUNDS; round++) {
  for (const page of pages) {
    const profile = await browser.newContext(PHONE);
    page.first.push(await visit(profile, page));
    page.again.push(await visit(profile, page));
    await profile.close();
  }
}
await browser.close();
pages.forEach(({ host }) => host.close());

const [empty, ours, withBrotli] = pages.map(({ first, again }) => [median(first), median(again)]);
printFigure("First visit: an empty macroquad page", empty[0], "ms");
printFigure("First visit: to the first move", ours[0], "ms", Math.round(empty[0] + 1500));
printFigure("First visit: the same with Brotli", withBrotli[0], "ms");
printFigure("Return visit: an empty macroquad page", empty[1], "ms");
printFigure("Return visit: to the first move", ours[1], "ms", Math.round(empty[1] + 400));

/** It compresses ahead, and lets browsers cache for ten minutes, as common hosts do. */
async function compressingHost(site, encoding) {
  const host = await startHost();
  const files = [...readSite(site)].filter(([name]) => !/^(coach|fonts|locales|LICENSES)/.test(name));
  host.files = new Map(files.map(([name, bytes]) => [name, COMPRESSORS[encoding](bytes, name)]));
  host.headers = { "Content-Encoding": encoding, "Cache-Control": "max-age=600" };
  return host;
}

async function visit(profile, { host, watch }) {
  const page = await profile.newPage();
  const devtools = await profile.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  page.on("console", (line) => line.text().includes("for slot") && console.error(line.text()));
  await page.addInitScript(watch);
  // So that the new tab's own start is over.
  await sleep(500);
  await page.goto(host.url, { waitUntil: "commit" });
  const ms = await (await page.waitForFunction(() => window.measured)).jsonValue();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  // A key starts the download of all that is kept for the next visit.
  await page.keyboard.press("Shift");
  await page.evaluate(async () => void (window.motley2048 && (await navigator.serviceWorker.ready)));
  await page.close();
  return ms;
}

/** Runs in the page. The time is that of the end of the first frame that draws. */
function watchFirstFrame() {
  const { clear } = WebGLRenderingContext.prototype;
  window.measured = new Promise((resolve) => {
    WebGLRenderingContext.prototype.clear = function (mask) {
      queueMicrotask(() => resolve(performance.now()));
      clear.call(this, mask);
    };
  });
}

/** Runs in the page. Presses two keys as soon as the game has drawn its board. One must be a move. */
function watchFirstMove() {
  window.measured = new Promise((resolve, reject) => {
    const set = (game) => {
      Object.defineProperty(window, "motley2048", { value: game });
      for (const key of ["ArrowLeft", "ArrowRight"]) {
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
      }
      const [ms, { moves }] = [performance.now(), game.status()];
      if (moves > Number(localStorage.moves ?? 0)) resolve(ms);
      else reject(new Error("the game took no move"));
      localStorage.moves = moves;
    };
    Object.defineProperty(window, "motley2048", { set, configurable: true });
  });
}
