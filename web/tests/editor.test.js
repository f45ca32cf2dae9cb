// The skin editor, and typing into the page's own fields.

import assert from "node:assert/strict";

import { PNG } from "pngjs";

import { eventually, LAPTOP, PHONE, pixelsOf, scenario } from "./support/scenario.js";

const NAME = "t 夏休み 👨‍👩‍👧";

/** Three squares side by side, of which the last is `#3456cd`. */
function panorama() {
  const picture = new PNG({ width: 300, height: 100 });
  const row = ["cd3456ff", "56cd34ff", "3456cdff"].map((color) => color.repeat(100)).join("");
  picture.data.fill(Buffer.from(row, "hex"));
  return { name: "wide.png", mimeType: "image/png", buffer: PNG.sync.write(picture) };
}

/** Headless Chromium has no on-screen keyboard, so this shrinks the visual viewport as one does. */
function showKeyboard(page, height) {
  return page.evaluate((covered) => {
    Object.defineProperty(visualViewport, "height", { value: innerHeight - covered, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
  }, height);
}

scenario(
  "a photo is cropped and named by touch, and the draft outlasts a reload",
  PHONE,
  async ({ open }) => {
    const player = await open("?seed=0");
    const { page } = player;
    const slider = (name) => player.control("slider", name);
    const name = player.control("textbox", "Name");
    await player.choose("Skins", "New skin");
    await player.pick("Photos", panorama());
    await player.tap(player.control("radio", "Tile 2"));
    await player.screenshot("editor");
    await player.choose("Crop");

    await player.waitForIdle();
    const [x, y] = await player.middleOf(slider("Part of the picture to show"));
    await player.touch("touchStart", [x - 20, y], [x + 20, y]);
    for (const apart of [30, 40]) await player.touch("touchMove", [x - apart, y], [x + apart, y]);
    await player.touch("touchEnd");
    await eventually(async () =>
      assert.equal(await slider("Part of the picture to show").inputValue(), "200"),
    );
    for (let drag = 0; drag < 3; drag++) {
      await player.touch("touchStart", [x + 120, y]);
      for (const across of [60, -170]) await player.touch("touchMove", [x + across, y]);
      await player.touch("touchEnd");
    }
    await eventually(async () => assert.equal(await slider("Across").inputValue(), "100"));
    await player.screenshot("editor-crop");

    await player.choose("Done", "Save");
    await page.evaluate(() => {
      addEventListener("pointerup", () => (window.focusedByTap = document.activeElement.tagName));
    });
    await player.tap(name);
    assert.equal(await page.evaluate(() => window.focusedByTap), "INPUT");
    await page.keyboard.type("t ");
    await player.devtools("Input.imeSetComposition", { text: "なつ", selectionStart: 2, selectionEnd: 2 });
    await showKeyboard(page, 300);
    await player.screenshot("editor-typing");
    const box = await name.boundingBox();
    assert.ok(box.y + box.height <= 340);
    await page.keyboard.insertText("夏休み");
    await page.keyboard.insertText(" 👨‍👩‍👧");
    assert.equal(await name.inputValue(), NAME);

    await player.reload();
    await player.choose("Continue", "Save");
    await eventually(async () => assert.equal(await name.textContent(), NAME));
    await player.choose("Save and play");
    await player.waitForAnnouncement(`Saved “${NAME}”`);
    await player.swipe("LD");
    await eventually(async () => assert.ok(pixelsOf(await player.screenshot(), "#3456cd") > 1000));
    assert.equal(pixelsOf(await player.screenshot("editor-played"), "#56cd34"), 0);
  },
);

scenario(
  "keys and pasting go to a field, and Tab and Escape lead out of it",
  LAPTOP,
  async ({ open, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const player = await open("?seed=0");
    const { page } = player;
    const click = (role, name) => player.control(role, name).dispatchEvent("click");
    const field = (name) => player.control("textbox", name);
    await click("button", "Skins");
    await click("button", "Edit");
    await click("radio", "Edit: Game");
    await click("textbox", "Name");
    await page.keyboard.press("Control+a");
    await page.keyboard.type("<b>Tg</b>");
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Control+c");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Control+v");
    await page.keyboard.press("Escape");
    await page.keyboard.type("!t");
    await page.keyboard.press("Enter");
    await eventually(async () => assert.match(await field("Made by").textContent(), /<b>Tg<\/b>!t$/));
    assert.equal(await field("Name").textContent(), "<b>Tg</b>");

    await click("radio", "Edit: Text");
    await click("button", "Edit the text");
    assert.equal(await field("Edit the text").getAttribute("autocapitalize"), "off");
    await page.keyboard.type("\noops = ");
    await page.getByText(/^Line \d+/).waitFor({ state: "attached" });
    await showKeyboard(page, 200);
    assert.ok(pixelsOf(await player.screenshot("editor-text"), "#000000") < 1000);
  },
);
