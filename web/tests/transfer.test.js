// Skins coming in, and games going out.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { PNG } from "pngjs";

import { readSite } from "./support/host.js";
import { eventually, LAPTOP, PHONE, pixelsOf, scenario } from "./support/scenario.js";

const shows = (player, color, least = 1000) =>
  eventually(async () => assert.ok(pixelsOf(await player.screenshot(), color) >= least, color));

scenario("the diagnostics name the browser, its GL driver and the last panic", PHONE, async (scene) => {
  await scene.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const [name, source] of readSite("../web/src")) scene.host.files.set(`src/${name}`, source);
  const player = await scene.open();
  await player.page.evaluate(async () => {
    const { recordPanic } = await import(new URL("src/diagnostics.js", location).href);
    console.error = () => {};
    recordPanic("an old panic");
  });
  await player.reload();
  await player.choose("Menu", "About", "Copy diagnostics");
  await player.screenshot("about");
  const expected =
    /^Motley 2048 .*wasm32.*\nDevice: .*Chrome.*\nGL: .*SwiftShader.*\nLast panic: .*an old panic/s;
  await eventually(async () =>
    assert.match(await player.page.evaluate("navigator.clipboard.readText()"), expected),
  );
});

scenario("a dropped skin runs its script, is kept, and reaches other tabs", PHONE, async ({ open }) => {
  const other = await open("?seed=0");
  const player = await open();
  await player.drop({ "夏.toml": `script = 'fn ink() { "#12" + "ab34" }'\n[tiles]\ncolor = "\${ink()}"` });
  await shows(player, "#12ab34");
  await other.page.bringToFront();
  await other.choose("Skins");
  await other.control("radio", "夏").waitFor();
  await other.reload();
  await shows(other, "#12ab34");

  await other.visit("?skin=classic");
  await shows(other, "#bbada0");
  await other.drop({ "broken.toml": "[tiles]\ncolor = #ffcc00" });
  await other.waitForAnnouncement("it has a mistake");
  await other.choose("Details");
  await other.page.getByText("broken.toml:2").waitFor({ state: "attached" });
});

scenario("picked pictures become a skin, which goes out and comes back as a zip", PHONE, async ({ open }) => {
  const player = await open("?seed=0");
  const { page } = player;
  const picture = new PNG({ width: 64, height: 64 });
  picture.data.fill(Buffer.from("3456cdff", "hex"));
  await player.choose("Skins", "New skin");
  await player.pick("Photos", {
    name: "blue.png",
    mimeType: "image/png",
    buffer: PNG.sync.write(picture),
  });
  await player.choose("Save");
  await player.tap(player.control("textbox", "Name"));
  await page.keyboard.insertText("My pictures");
  await player.choose("Save and send");
  const [download] = await Promise.all([page.waitForEvent("download"), player.choose("Save the file")]);

  await player.visit("?skin=classic");
  await player.choose("Skins");
  await player.pick("Import skin", {
    name: "gift.zip",
    mimeType: "application/zip",
    buffer: readFileSync(await download.path()),
  });
  await player.waitForAnnouncement("Installed");
  await player.control("radio", "My pictures (2)").waitFor();
  await player.choose("Back");
  await shows(player, "#3456cd");
});

scenario("a file past the limit is refused unread", LAPTOP, async ({ open, t }) => {
  const folder = mkdtempSync(join(tmpdir(), "motley2048-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const huge = join(folder, "huge.zip");
  writeFileSync(huge, "");
  truncateSync(huge, 128 * 2 ** 20 + 1);
  const player = await open();
  await player.page.evaluate(() => delete Blob.prototype.arrayBuffer);
  await player.page.setInputFiles("#picker", huge);
  await player.waitForAnnouncement("128 MiB");
});

scenario(
  "the browser draws the glyphs that our fonts lack",
  { ...PHONE, deviceScaleFactor: 2 },
  async ({ open }) => {
    const player = await open("?seed=0");
    await player.swipe("LDRULDRU");
    const skin = [
      '[window]\ncolor = "white"',
      '[tiles]\ncolor = "white"\ntext_color = "black"',
      'label = ["🟩", "🦊 fox", "مرحبا"]',
    ];
    await player.drop({ "glyphs.toml": skin.join("\n") });
    await player.waitForAnnouncement("Installed");
    await eventually(async () => {
      const { data } = await player.screenshot("browser-fonts");
      const green = data.filter((red, at) => at % 4 === 0 && data[at + 1] > Math.max(red, data[at + 2]) + 40);
      assert.ok(green.length > 2000, `${green.length} green pixels`);
    });
  },
);

scenario(
  "a code is copied, and pasted by button or by key",
  { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] },
  async ({ open }) => {
    const player = await open("?seed=0");
    const { page } = player;
    await player.keys("LDR");
    await player.choose("Menu", "Share", "Copy the code");
    const { code } = await player.status();
    await eventually(async () =>
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code),
    );
    await player.choose("Paste a code or a link");
    await player.button("Play from the start").waitFor();

    await player.reload();
    await page.evaluate(() => (navigator.clipboard.readText = () => Promise.reject(new Error("refused"))));
    await player.choose("Menu", "Share", "Paste a code or a link");
    await player.waitForAnnouncement("Ctrl+V");
    await page.keyboard.press("Control+v");
    await player.button("Play from the start").waitFor();
  },
);

scenario("what Safari allows only within a press is asked for within it", PHONE, async ({ newTab }) => {
  const player = await newTab();
  const { page } = player;
  await page.addInitScript(() => {
    window.asked = [];
    const note = (what) => window.asked.push(`${what} in ${window.event?.type}`);
    navigator.share = async ({ text, files }) => note(text ? "share text" : `share ${files[0].type}`);
    navigator.clipboard.writeText = async () => note("copy");
    navigator.clipboard.readText = () => new Promise(() => note("paste"));
    HTMLInputElement.prototype.click = () => note("pick");
  });
  await player.visit("?seed=0");
  await player.choose(
    "Menu",
    "Share",
    "Send the game",
    "Copy the code",
    "Paste a code or a link",
    "Open a file",
  );
  const asked = () => page.evaluate(() => window.asked);
  assert.deepEqual(
    await asked(),
    ["share text", "copy", "paste", "pick"].map((what) => `${what} in pointerup`),
  );
  await player.choose("Send a picture of the board");
  await eventually(async () => assert.match((await asked())[4], /^share image\/png/));
});
