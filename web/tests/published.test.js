// The sites that `.ci/publish web` builds with `--skin`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readSite } from "./support/host.js";
import { eventually, PHONE, pixelsOf, scenario } from "./support/scenario.js";

const TITLE = `@string/x </title> "Tom" & Jerry's? %s %d \\n {{icon}} 🐄牛`;
const DESCRIPTION = `"><script>alert(1)</script> &amp; {{release}} {{files}} $& \\u0041`;
const [ODD_TILE, CLASSIC_BOARD] = ["#12ab34", "#bbada0"];
const sites = { odd: readSite("published/odd"), sushi: readSite("published/sushi") };

const shows = (player, color) =>
  eventually(async () => assert.ok(pixelsOf(await player.screenshot(), color) >= 1000, color));

/** Puts each in a subfolder of the game's own site. */
function upload(host) {
  for (const [folder, files] of Object.entries(sites)) {
    for (const [name, bytes] of files) host.files.set(`${folder}/${name}`, bytes);
  }
}

test("publishing leaves the wasm as it is", () => {
  const wasm = (site) => [...site].find(([name]) => name.endsWith(".wasm"))[1];
  assert.ok(wasm(sites.odd).equals(wasm(readSite())));
});

scenario(
  "the page and its manifest take the skin's text as text",
  { ...PHONE, expectedErrors: [/stalled/] },
  async ({ newTab, host }) => {
    upload(host);
    // Holds the page as it is before the game starts, which is all that a chat app reads.
    host.intercept = (name) => name.endsWith(".wasm");
    const player = await newTab();
    const { page } = player;
    await page.goto(`${host.url}odd/`);
    const content = (selector) =>
      page.locator(`meta[${selector}]`).evaluateAll((all) => all.map((it) => it.content));
    assert.equal(await page.title(), TITLE);
    assert.equal(await page.getByRole("heading").textContent(), TITLE);
    assert.deepEqual(await content('property="og:title"'), [TITLE]);
    assert.deepEqual(await content('name="description"'), [DESCRIPTION]);
    assert.deepEqual(await content('name="theme-color"'), ["#d7f0c8", "#10230a"]);
    const [image] = await content('property="og:image"');
    assert.ok(
      sites.odd.has(image.replace("https://example.org/a&b/", "")) && image.startsWith("https:"),
      image,
    );

    const { errors, data } = await player.devtools("Page.getAppManifest");
    const { name, description, theme_color, icons } = JSON.parse(data);
    assert.deepEqual([errors, name, description, theme_color], [[], TITLE, DESCRIPTION, "#d7f0c8"]);
    for (const { src } of icons) assert.ok(!sites.odd.get(src).equals(host.files.get(src)), src);
    await page.locator("#overlay img").evaluate((it) => it.decode());
    const loading = await player.screenshot("published-loading");
    assert.ok(pixelsOf(loading, "#d7f0c8") > 100_000 && pixelsOf(loading, ODD_TILE) > 1000);
  },
);

scenario(
  "sites on one origin each keep their own skin and their own choice, offline too",
  { ...PHONE, serviceWorkers: "allow" },
  async ({ open, host }) => {
    upload(host);
    const player = await open("odd/?seed=1");
    await shows(player, ODD_TILE);
    await player.waitUntilKept();
    await player.visit("sushi/");
    await player.screenshot("published-sushi");
    await player.waitUntilKept();
    await player.choose("Skins");
    assert.ok(await player.control("radio", "Sushi 寿司").isChecked());
    assert.equal(await player.control("radio", /Odd text/).count(), 0);
    await player.tap(player.control("radio", "Classic"));

    await player.visit();
    await player.choose("Skins");
    assert.ok(await player.page.getByRole("radio").first().isChecked());

    host.down = true;
    await shows(await player.visit("odd/"), ODD_TILE);
    await shows(await player.visit("sushi/"), CLASSIC_BOARD);
  },
);
