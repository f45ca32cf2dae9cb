// All that a visitor can do on the first screen, which must not need the rest of the code.
// `cargo xtask web --record` also runs this, to find what belongs in the first part.

import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";

import { eventually, LAPTOP, PHONE, saveData, scenario } from "./support/scenario.js";
import { shared, withShareSheet } from "./support/share-sheet.js";

const { MOTLEY_CALLS } = process.env;
/** One for each kind of text and of plural, which are what languages differ in. */
const LANGUAGES = ["de", "fr", "pl", "ru", "el", "tr", "vi", "ar", "he", "fa", "hi", "ta", "th", "ja"];

/** What the editor writes for colours and words, and a few things that are often added. */
const SKIN = `name = "Farm"
author = "Zoë"
[words]
title = "The farm"
[window]
color = "linear-gradient(#e8f3d6, #c8e3a6)"
[ui]
panel_color = "#d8e3c6"
[tiles]
radius = 0.15
color = ["#fff4d0", "wheat", "rgb(200 120 60)", "#803010"]
label = ["Egg", "🐥", "Little hen", "Goose"]
caption = "\${if rank <= 4 { value }}"
`;

/** With Save-Data, the page fetches the rest only if the game reaches it. */
function firstScreen(name, device, play) {
  scenario(name, device, async (scene) => {
    await scene.context.addInitScript(saveData);
    await scene.context.addInitScript(keepExports);
    const [player, stops] = [await scene.newTab(), []];
    player.page.on("console", (line) => line.text().includes("for slot") && stops.push(line.text()));
    const visit = async (link) => {
      await record(player);
      await player.page.goto("about:blank");
      await player.visit(link);
    };
    await play({ ...scene, player, page: player.page, visit });
    await record(player);
    assert.deepEqual(stops, [], "run `cargo xtask web --record`");
  });
}

/** Runs in the page. */
function keepExports() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.calls ??= instance.exports.calls;
    window.warmUp ??= instance.exports.motley_warm_up;
    return instance;
  };
}

async function record(player) {
  await player.waitForIdle();
  if (!MOTLEY_CALLS) return;
  const ran = () => [...new Uint8Array(window.calls?.buffer)].flatMap((mark, index) => (mark ? [index] : []));
  appendFileSync(MOTLEY_CALLS, `${(await player.page.evaluate(ran)).join(" ")}\n`);
}

/** Plays many moves quickly, with a frame now and then. */
function playOut(page, moves) {
  return page.evaluate(async (count) => {
    for (let move = 0; move < count; move++) {
      const key = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][move % 4];
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
      if (move % 16 === 0) await new Promise(requestAnimationFrame);
    }
  }, moves);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const click = (player, name) => player.button(name).dispatchEvent("click");

firstScreen("by touch, with sound, to the end of a game", PHONE, async ({ player, page, visit, host }) => {
  await visit("");
  // A worker does this, which has only the first part.
  await page.evaluate(() => window.warmUp());
  await player.swipe("LDRU");
  await player.choose("Undo", "Turn sound on");
  await player.swipe("LDRULD");
  await page.setViewportSize({ width: 640, height: 360 });
  await page.emulateMedia({ colorScheme: "dark" });
  await player.waitForIdle();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.swipe("LD");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await visit("");
  await player.choose("New", "Undo");
  await visit("?seed=1");
  await playOut(page, 150);
  await click(player, "Try again");
  await playOut(page, 400);
  await visit("");
  assert.deepEqual(
    host.served.filter((name) => /rest\.wasm|sw\.js/.test(name)),
    [],
  );
});

firstScreen("by keys and mouse, to a win", LAPTOP, async ({ player, page, visit, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await visit("?size=6&seed=1");
  await playOut(page, 1010);
  await click(player, "Keep playing");
  await page.mouse.move(300, 250);
  await page.mouse.down();
  await page.mouse.move(400, 250);
  await page.mouse.up();
  await page.mouse.wheel(0, 100);
  await press(page, "a", "s", "z", "Control+z", "Control+y", "Control+c", "Tab", "ArrowDown", "Escape", "F7");
  await player.devtools("Input.dispatchKeyEvent", { type: "keyDown", key: "Ф", code: "KeyA" });
  await playOut(page, 100);
  await page.setViewportSize({ width: 1400, height: 800 });
  await player.waitForIdle();
  // The game goes on while these wait for the rest, and when it fails to come.
  await page.route("**/rest.wasm", (route) => route.fulfill({ body: "" }));
  await press(page, "?");
  await click(player, "Use the coach");
  await player.waitForAnnouncement("could not be downloaded");
  await playOut(page, 4);
  await click(player, "Menu");
  await click(player, "Skins");
  await press(page, "t", "F1");
  await press(page, "n");
});

firstScreen("with storage blocked", PHONE, async ({ player, page, visit }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB", "caches"]) Object.defineProperty(window, name, { get });
  });
  await visit("?size=3");
  await player.waitForAnnouncement("Access is denied");
  await playOut(page, 60);
});

firstScreen("with a gamepad", LAPTOP, async ({ player, page, visit }) => {
  await visit("?seed=1");
  await page.evaluate(async () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(new Event("gamepadconnected"));
    const wait = () => new Promise((resolve) => setTimeout(resolve, 120));
    for (const button of [14, 13, 15, 1]) {
      for (const pressed of [true, false]) await wait(Object.assign(buttons[button], { pressed }));
    }
    for (const tilt of [-1, 0]) await wait((gamepad.axes[0] = tilt));
  });
  await eventually(async () => assert.ok((await player.status()).moves > 0));
});

firstScreen(
  "a link to each mode, on a sharp screen",
  { ...PHONE, deviceScaleFactor: 3 },
  async ({ page, visit }) => {
    for (const link of ["?mode=fibonacci", "?mode=stones&size=8", "?mode=daily", "?size=99"]) {
      await visit(link);
      await playOut(page, 30);
    }
  },
);

firstScreen("a link to a skin, a game or a pack", PHONE, async ({ player, page, visit, newFriend }) => {
  const sender = await (await withShareSheet(await newFriend())).visit();
  await sender.drop({ "farm.toml": SKIN });
  await sender.waitForAnnouncement("Installed");
  await sender.swipe("LDRU");
  await sender.choose("Skins", "More about Farm", "Share this skin", "Send the link");
  const { hash } = new URL((await shared(sender)).link);
  await visit(hash);
  await playOut(page, 100);
  await player.choose("No");

  await visit(hash.slice(0, -8));

  // These open a page, which the game waits for. The board is there meanwhile.
  await page.route("**/rest.wasm", () => {});
  const { code } = await sender.status();
  for (const link of [`#${code}`, `#${code}-${hash.slice(1)}`, "#open"]) await visit(link);
});

firstScreen("in other languages", PHONE, async ({ page, visit }) => {
  await page.addInitScript(() => {
    const language = new URL(location.href).searchParams.get("language");
    Object.defineProperty(navigator, "languages", { value: [language] });
  });
  await page.route("**/fonts-*", () => {});
  for (const language of LANGUAGES) {
    await visit(`?language=${language}&size=3&seed=1`);
    assert.equal(await page.locator("html").getAttribute("lang"), language);
    await playOut(page, 60);
  }
});
