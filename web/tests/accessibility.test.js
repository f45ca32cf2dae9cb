// What screen readers get, and the system's preferences.

import assert from "node:assert/strict";

import { PNG } from "pngjs";

import { eventually, LAPTOP, PHONE, scenario } from "./support/scenario.js";

/** A screen reader's press. */
const press = (control) => control.evaluate((it) => it.click());

scenario("a screen reader reads the board, moves, and hears the result", PHONE, async ({ open }) => {
  const player = await open("?seed=0");
  const cell = await player.board.getByRole("cell").first().elementHandle();
  for (const move of ["left", "down"]) await press(player.button(`Move ${move}`));
  await player.waitForAnnouncement(/Made 4.*Score 4/);
  const { board } = await player.status();
  const cells = await player.board.getByRole("cell").allTextContents();
  assert.deepEqual(
    cells,
    board.split(/[,/]/).map((value) => (value === "0" ? "empty" : value)),
  );
  assert.ok(await cell.evaluate((it) => it.isConnected), "the reader keeps its place");

  await player.button("Undo").focus();
  await player.page.keyboard.press("Enter");
  assert.equal((await player.status()).moves, 1);
});

scenario("a screen reader works switches, choices and the scrubber", PHONE, async ({ open }) => {
  const player = await open("?seed=0");
  const { page } = player;
  await player.keys("LDRU");
  await press(player.button("Menu"));
  await press(player.button("Settings"));
  const leftHanded = player.control("switch", "Left-handed layout");
  await press(leftHanded);
  await eventually(async () => assert.ok(await leftHanded.isChecked()));
  await press(player.button("Language"));
  await press(player.control("radio", "日本語"));
  await eventually(async () => assert.equal(await page.evaluate(() => document.documentElement.lang), "ja"));

  await player.visit(`?skin=default#${(await player.status()).code}`);
  const scrubber = page.getByRole("slider");
  await scrubber.focus();
  await page.keyboard.press("End");
  await player.waitForIdle();
  const before = Number(await scrubber.inputValue());
  await page.keyboard.press(before > 0 ? "ArrowLeft" : "ArrowRight");
  await eventually(async () => assert.equal(Math.abs(Number(await scrubber.inputValue()) - before), 1));
});

scenario(
  "a screen reader scrolls a page, and finds nothing that is out of sight",
  PHONE,
  async ({ open }) => {
    const player = await open("?seed=0");
    const { page } = player;
    await press(player.button("Menu"));
    await press(player.button("Settings"));
    const top = await player.screenshot();
    const scroller = page.locator("#scroller");
    await scroller.evaluate((it) => it.scrollBy(0, 200));
    await eventually(async () => assert.ok(!(await player.screenshot()).data.equals(top.data)));
    assert.equal(await scroller.evaluate((it) => it.scrollTop), 200);

    const title = await player.middleOf(player.control("heading", "Settings"));
    const touched = await page.evaluate(([x, y]) => document.elementFromPoint(x, y).textContent, title);
    assert.equal(touched, "Settings");
    await page.keyboard.press("PageUp");
    await eventually(async () => assert.equal(await scroller.evaluate((it) => it.scrollTop), 0));
  },
);

scenario("Tab visits each button, and then leaves the game", LAPTOP, async ({ open }) => {
  const { page } = await open("?seed=0");
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("button"), { textContent: "outside" })),
  );
  const visited = [];
  while (visited.at(-1) !== "outside" && visited.length < 20) {
    await page.keyboard.press("Tab");
    visited.push(await page.evaluate(() => document.activeElement.textContent));
  }
  assert.deepEqual(visited.slice(-4), ["New", "Menu", "Turn sound on", "outside"]);
});

scenario("a skin's text stays text", PHONE, async ({ open }) => {
  const player = await open("?seed=0");
  const markup = "<img src=x><b>&amp;";
  await player.drop({
    "markup.toml": `name = "${markup}"\n[words]\ntitle = "${markup}"\n[tiles]\nlabel = "${markup}"`,
  });
  await player.control("heading", markup).waitFor();
  await player.board.getByRole("cell").filter({ hasText: markup }).first().waitFor();
  assert.equal(await player.page.locator("b, img[src=x]").count(), 0);
});

scenario("it follows the browser's language", { ...PHONE, locale: "zh-TW" }, async ({ open }) => {
  const player = await open("?seed=0");
  assert.equal(await player.page.evaluate(() => document.documentElement.lang), "zh-Hant");
  await player.keys("LDRU");
  await player.screenshot("chinese");
});

scenario(
  "it follows the wish for reduced motion",
  { ...PHONE, reducedMotion: "reduce" },
  async ({ open }) => {
    const player = await open("?seed=0");
    const { page } = player;
    await player.keys("LDRU");
    await player.waitForIdle();

    /** Whether the picture in the frame that takes a key is already the last. */
    async function isInstant(key) {
      const first = await page.evaluate((name) => {
        dispatchEvent(new KeyboardEvent("keydown", { key: name }));
        return document.querySelector("canvas").toDataURL().split(",")[1];
      }, key);
      return PNG.sync.read(Buffer.from(first, "base64")).data.equals((await player.screenshot()).data);
    }
    assert.equal(await isInstant("Backspace"), true);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await player.waitForIdle();
    assert.equal(await isInstant("ArrowUp"), false);
  },
);
