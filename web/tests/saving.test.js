// Links, and what becomes of the game when tabs close, multiply or cannot store.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";

import { eventually, GOLDEN, GOLDEN_MOVES, LAPTOP, PHONE, scenario } from "./support/scenario.js";

const pastGames = (player) =>
  player.page
    .getByRole("button")
    .filter({ hasText: /\d+ moves?/ })
    .allTextContents();

scenario("each size and mode plays as on the desktop", LAPTOP, async ({ newTab }) => {
  const player = await newTab();
  for (const { link, start, end } of GOLDEN.slice(1)) {
    await player.visit(link);
    assert.equal((await player.status()).board, start, link);
    // As a screen reader would, and all within one frame.
    await player.page.evaluate((moves) => {
      for (const move of moves) document.querySelector(`button[value="${"LRUD".indexOf(move)}"]`)?.click();
    }, GOLDEN_MOVES);
    assert.deepEqual(await player.position(), end, link);
  }
});

scenario("a link is applied once, and destroys nothing", PHONE, async ({ open, host }) => {
  const player = await open("?seed=0&from=friend");
  assert.equal(player.page.url(), `${host.url}?from=friend`);
  await player.swipe("LDRU");
  const position = await player.position();
  await player.reload();
  assert.deepEqual(await player.position(), position);

  await player.visit("?seed=5&size=9");
  await player.waitForAnnouncement("The “size” in this link cannot be used");
  assert.deepEqual(await player.position(), position);
  await player.screenshot("bad-link");

  await player.visit("?seed=5");
  assert.equal((await player.status()).moves, 0);
  await player.choose("Undo");
  assert.deepEqual(await player.position(), position);
});

scenario("a #CODE offers the shared game, also in a tab that is open", PHONE, async ({ open, host }) => {
  const code = readFileSync(
    new URL("../../tests/fixtures/formats/code-1.txt", import.meta.url),
    "utf8",
  ).trim();
  const player = await open(`#${code.slice(0, 20)}%20${code.slice(20)}`);
  await player.button("Play from the start").waitFor();
  assert.equal(player.page.url(), host.url);
  await player.choose("Back");
  await player.page.goto(`${host.url}#${code.slice(0, -9)}`);
  await player.waitForAnnouncement("cut short");
});

scenario("each way of coming back after midnight offers today's Daily", PHONE, async ({ newTab }) => {
  const player = await newTab();
  const { page } = player;
  await page.addInitScript(() => {
    window.day = 1;
    Date.now = () => Date.UTC(2030, 0, window.day, 12);
  });
  await player.visit("?mode=daily");
  for (const type of ["focus", "pageshow", "visibilitychange"]) {
    await player.keys("LDRU");
    await player.waitForIdle();
    assert.equal(await player.button("Play today's game").count(), 0);
    await page.evaluate((name) => {
      window.day++;
      document.dispatchEvent(new Event(name, { bubbles: true }));
    }, type);
    await player.choose("Play today's game");
    assert.equal((await player.status()).moves, 0, type);
  }
});

scenario("a move is stored before the next frame", LAPTOP, async ({ open }) => {
  const player = await open("?seed=0");
  // No frame comes, and the tab is given no last chance.
  await player.page.evaluate(() => (window.requestAnimationFrame = () => 1));
  const [x, y] = await player.middleOf(player.board);
  await player.page.mouse.move(x, y);
  await player.page.mouse.down();
  await player.page.mouse.move(x - 80, y);
  const position = await player.position();
  assert.equal(position.moves, 1);
  await player.page.evaluate(() => (Storage.prototype.setItem = () => {}));
  await player.page.close();
  assert.deepEqual(await (await open()).position(), position);
});

scenario("two tabs on one game both keep their moves", PHONE, async ({ open }) => {
  const first = await open("?seed=0");
  await first.keys("LD");
  const second = await open();
  await first.keys("RULDR");
  const stored = ({ page }) => page.evaluate(() => Object.entries(localStorage).sort());
  await eventually(async () => assert.deepEqual(await stored(second), await stored(first)));
  await second.keys("R");
  await second.waitForAnnouncement("Both are kept");
  const last = await second.position();
  await Promise.all([first.page.close(), second.page.close()]);

  const player = await open();
  assert.deepEqual(await player.position(), last);
  await player.choose("Menu", "Past games");
  await eventually(async () => {
    const counts = (await pastGames(player)).map((text) => text.match(/(\d+) moves/)[1]);
    assert.deepEqual(counts.sort(), ["3", "7"]);
  });
});

scenario("full storage gives a notice, and loses nothing once there is room", PHONE, async ({ open }) => {
  const player = await open("?seed=0");
  await player.keys("LD");
  await player.page.evaluate(() => {
    for (let size = 2 ** 22, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Tries less.
      }
    }
  });
  await player.keys("R");
  await player.waitForAnnouncement("not being saved");
  await player.keys("U");
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.keys("L");
  await player.reload();
  assert.equal((await player.status()).moves, 5);
});

/** Makes IndexedDB's writes fail, or work again. */
const breakDatabase = ({ page }, broken) =>
  page.evaluate((fail) => {
    window.transaction ??= IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...parameters) {
      const transaction = window.transaction.apply(this, parameters);
      if (fail) queueMicrotask(() => transaction.abort());
      return transaction;
    };
  }, broken);

/** Records every announcement from now on, and returns a function that gives them. */
async function recordAnnouncements({ page }) {
  const said = await page.evaluateHandle(() => {
    const [lines, announcer] = [[], document.getElementById("announcer")];
    new MutationObserver(() => lines.push(announcer.textContent)).observe(announcer, { childList: true });
    return lines;
  });
  return async () => (await said.jsonValue()).join("\n");
}

scenario("with storage full, no skin is said to be installed or removed", PHONE, async ({ newTab, host }) => {
  const player = await newTab();
  const card = player.control("radio", "Mine");
  const skin = { "mine.toml": `name = "Mine"\n# ${randomBytes(50_000).toString("base64")}` };
  const { origin } = new URL(host.url);
  // Before the visit, since Chromium remembers for a while how much room a database had.
  await player.devtools("Storage.overrideQuotaForOrigin", { origin, quotaSize: 20_000 });
  await player.visit("?seed=0");
  const said = await recordAnnouncements(player);
  await player.drop(skin);
  await player.waitForAnnouncement("could not be saved");
  await player.screenshot("storage-full");
  assert.doesNotMatch(await said(), /Installed/);
  assert.equal(await card.count(), 0);

  await player.devtools("Storage.overrideQuotaForOrigin", { origin });
  await player.drop(skin);
  await player.waitForAnnouncement("Installed");
  await player.reload();
  await breakDatabase(player, true);
  await player.choose("Skins", "More about Mine", "Remove this skin", "Remove");
  await player.waitForAnnouncement("could not be saved");
  await card.waitFor();
});

scenario("blocked storage gives a notice, and play goes on", PHONE, async ({ newTab }) => {
  const player = await newTab();
  await player.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB", "caches", "BroadcastChannel"])
      Object.defineProperty(window, name, { get });
  });
  await player.visit("?seed=0");
  await player.waitForAnnouncement("Access is denied");
  await player.screenshot("blocked-storage");
  await player.swipe("LDRU");
  assert.equal((await player.status()).moves, 4);
});

scenario("a backup carries games and skins to a browser that has none", PHONE, async ({ open }) => {
  const player = await open("?seed=0");
  const { page } = player;
  await player.keys("LDRU");
  const position = await player.position();
  await player.drop({ "mine.toml": 'name = "Mine"' });
  await player.waitForAnnouncement("Installed");
  await player.choose("Menu", "Backup");
  const [download] = await Promise.all([page.waitForEvent("download"), player.choose("Export everything")]);
  await player.waitForAnnouncement(download.suggestedFilename());

  await player.devtools("Storage.clearDataForOrigin", {
    origin: new URL(page.url()).origin,
    storageTypes: "all",
  });
  await player.reload();
  assert.equal((await player.status()).moves, 0);

  // Success is claimed only once the browser has stored everything.
  const said = await recordAnnouncements(player);
  await breakDatabase(player, true);
  await page.setInputFiles("#picker", await download.path());
  await player.waitForAnnouncement("cancelled the write");
  assert.doesNotMatch(await said(), /Imported/);
  await breakDatabase(player, false);
  await page.setInputFiles("#picker", await download.path());
  await player.waitForAnnouncement("Imported 1");
  assert.deepEqual(await (await player.reload()).position(), position);
  await player.choose("Skins");
  await player.control("radio", "Mine").waitFor();
});
