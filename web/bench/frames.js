// The longest that the game holds the main thread of a slow phone, in each kind of use.

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { startHost } from "../tests/support/host.js";
import { Player } from "../tests/support/player.js";
import { launchChromium } from "../tools/chromium.js";
import { CPU_SLOWDOWN, PHONE, printFigure } from "./measure.js";

const TARGET_MS = 50;
/** Where the browser runs our code. The rest of a task is mostly its drawing, here with no GPU. */
const SCRIPT_EVENTS = ["FunctionCall", "RunMicrotasks"];

const [browser, host] = await Promise.all([launchChromium(), startHost()]);
const player = new Player(await (await browser.newContext(PHONE)).newPage(), host);
const { page } = player;
page.setDefaultTimeout(90_000);
// As files, since the browser reads those as it does a phone's.
const folder = mkdtempSync(join(tmpdir(), "photos-"));
const photos = (await page.evaluate(drawPhotos)).map((jpeg, index) => {
  const path = join(folder, `IMG_${index}.jpg`);
  writeFileSync(path, jpeg, "base64");
  return path;
});
printFigure("A photo's file", statSync(photos[0]).size / 1e6, "MB");
await player.visit("?seed=1");
await player.swipe("LD");
await page.evaluate(async () => void (await navigator.serviceWorker.ready));

await measure("Fast play: 100 moves", async () => {
  for (const letter of "LDRU".repeat(25)) await Promise.all([player.swipe(letter), sleep(60)]);
});
await measure("A hint, and two more", async () => {
  await player.choose("Hint", "Use the coach");
  for (const letter of "LD") {
    await player.waitForAnnouncement("Best move");
    await player.swipe(letter);
    await player.choose("Hint");
  }
  await player.waitForAnnouncement("Best move");
});
await measure("A review of that game", async () => {
  await player.choose("Menu", "Review this game");
  await player.waitForAnnouncement("The review is ready");
});
await player.choose("Back", "Back");
await measure("A skin change: each bundled skin in turn", async () => {
  for (let skin = 0; skin < 19; skin++) {
    await page.keyboard.press("t");
    await rest();
  }
});
await measure("Opening the gallery, and scrolling to its end", async () => {
  await player.choose("Skins");
  for (let swipe = 0; swipe < 6; swipe++) await drag(12, (step) => [180, 700 - 40 * step]);
});
await measure("Importing eleven 12-megapixel photos", async () => {
  await player.choose("New skin");
  await player.pick("Photos", photos);
  await player.button("Crop").waitFor({ state: "attached" });
});
await measure("Dragging a crop", async () => {
  await player.choose("Crop");
  const picture = page.getByRole("slider", { name: "Part of the picture" });
  await picture.focus();
  for (let zoom = 0; zoom < 5; zoom++) await page.keyboard.press("+");
  const [x, y] = await player.middleOf(picture);
  await drag(60, (step) => [x + 30 * Math.cos(step / 5), y + 30 * Math.sin(step / 5)]);
});
await browser.close();
host.close();
rmSync(folder, { recursive: true });

async function measure(name, act) {
  await player.devtools("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"],
  });
  await act();
  await rest();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  printFigure(name, longestHold(traceEvents), "ms", TARGET_MS);
}

/** The most time that one task of the page's main thread spent in scripts, less any wait for a core. */
function longestHold(events) {
  const frame = events.find(({ name }) => name === "FireAnimationFrame");
  const own = events.filter(({ pid, tid, dur }) => pid === frame.pid && tid === frame.tid && dur);
  let [longest, inTask, counted] = [0, 0, 0];
  for (const { name, ts, dur, tdur = dur } of own.toSorted((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (name === "RunTask") inTask = 0;
    if (!SCRIPT_EVENTS.includes(name) || ts < counted) continue;
    counted = ts + dur;
    longest = Math.max(longest, (inTask += tdur));
  }
  return longest / 1000;
}

/** Jobs may go on after the last frame, and end in another. */
async function rest() {
  await player.waitForIdle();
  await sleep(1000);
  await player.waitForIdle();
}

async function drag(steps, pointAt) {
  await player.touch("touchStart", pointAt(0));
  for (let step = 1; step <= steps; step++) await player.touch("touchMove", pointAt(step));
  await player.touch("touchEnd");
}

/** Runs in the page. Coarse and fine grain over a gradient makes files as large as a phone's. */
function drawPhotos() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 4000 });
  const image = new ImageData(3000, 4000);
  const grain = (x, y) => Math.imul(Math.imul(x, 0x9e3779b9) ^ Math.imul(y, 0x85ebca6b), 0x27d4eb2f) >>> 27;
  return Array.from({ length: 11 }, (_, number) => {
    for (let y = 0, at = 0; y < 4000; y++) {
      for (let x = 0; x < 3000; x++, at += 4) {
        const shade = grain(x, y) + 2 * grain(x / 9, y / 9 + number);
        image.data[at] = x / 20 + shade;
        image.data[at + 1] = y / 26 + shade;
        image.data[at + 2] = 15 * number + shade;
        image.data[at + 3] = 255;
      }
    }
    canvas.getContext("2d", { willReadFrequently: true }).putImageData(image, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.88).split(",")[1];
  });
}
