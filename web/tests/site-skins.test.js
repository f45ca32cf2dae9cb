// `?skin=ID`, for a skin that someone has copied to the site's `skins` folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { PNG } from "pngjs";

import { eventually, PHONE, pixelsOf, scenario } from "./support/scenario.js";

const [GREEN, BLUE, RED] = ["#12ab34", "#3456cd", "#cd3412"];
const plain = (color) => Buffer.from(`tiles.color = "${color}"`);
const shows = (player, color) =>
  eventually(async () => assert.ok(pixelsOf(await player.screenshot(), color) >= 1000, color));
const skinRequests = (host) =>
  host.served.filter((name) => !/^(app-|icons\/|index|manifest|sw\.js)/.test(name));

function picture(color) {
  const png = new PNG({ width: 8, height: 8 });
  png.data.fill(Buffer.from(`${color.slice(1)}ff`, "hex"));
  return PNG.sync.write(png);
}

/** As a host for single-page apps does. */
function answerEverythingWithAPage(host) {
  const get = host.files.get.bind(host.files);
  host.files.get = (name) => get(name) ?? Buffer.from("\n<!DOCTYPE html><title>Not found</title>");
}

scenario(
  "a TOML file brings its parent and pictures, follows its updates, and opens offline",
  { ...PHONE, serviceWorkers: "allow" },
  async ({ open, host }) => {
    const farm = `extends = "barn"\ntiles.texture = "Art/cow #\${min(rank, 2)}.png"`;
    host.files.set("skins/our farm.toml", Buffer.from(farm));
    host.files.set("skins/barn.toml", Buffer.from(`board.texture = "牧場.png"\ncell.color = "transparent"`));
    host.files.set("skins/牧場.png", picture(BLUE));
    for (const rank of [1, 2]) host.files.set(`skins/Art/cow #${rank}.png`, picture(GREEN));
    answerEverythingWithAPage(host);
    const player = await open("?skin=Our%20Farm&seed=1");
    await shows(player, GREEN);
    await shows(player, BLUE);
    await player.waitUntilKept();

    host.files.set("skins/牧場.png", picture(RED));
    await shows(await player.visit(), RED);

    host.files.set("skins/our farm.toml", Buffer.from("[tiles]\ncolor = #ffcc00"));
    await player.visit();
    await player.waitForAnnouncement("our farm.toml:2");
    await shows(player, RED);

    await player.page.close();
    host.down = true;
    const offline = await open();
    await shows(offline, RED);
    await shows(offline, GREEN);
    assert.doesNotMatch(await offline.page.getByRole("status").textContent(), /skin/);
  },
);

scenario("a zip on the site leaves the player's skin of that id alone", PHONE, async ({ open, host }) => {
  const player = await open("?seed=1");
  await player.drop({ "farm.toml": `name = "Mine"\n${plain(BLUE)}` });
  await player.waitForAnnouncement("Installed");
  host.files.set(
    "skins/farm.zip",
    readFileSync(new URL("../../tests/fixtures/publishing/farm.zip", import.meta.url)),
  );
  await shows(await player.visit("?skin=farm"), GREEN);
  await player.choose("Skins");
  await player.tap(player.control("radio", "Mine"));
  await shows(await player.visit(), BLUE);
});

scenario("nothing is fetched from outside the skins folder", PHONE, async ({ open, host }) => {
  const names = ["../a.png", "/a.png", "//localhost/a.png", "%2e%2e/a.png", "b/../../a.png", "moved.png"];
  host.files.set("skins/a.toml", Buffer.from(`tiles.texture = ${JSON.stringify(names)}`));
  host.redirects.set("skins/moved.png", `${host.url}elsewhere.png`);
  const player = await open("?skin=a");
  await player.button(/is outside the skin/).waitFor();
  assert.deepEqual(skinRequests(host), ["skins/a.zip", "skins/a.toml", "skins/moved.png"]);

  for (const name of ["../c", "b\\..\\..\\c"]) {
    host.served.length = 0;
    await player.visit(`?skin=${encodeURIComponent(name)}`);
    await player.waitForAnnouncement("There is no skin named");
    assert.deepEqual(skinRequests(host), [], name);
  }
});

scenario("a download that is slow, fails or is cut says so", PHONE, async ({ open, host }) => {
  host.files.set("skins/farm.toml", plain(GREEN));
  host.intercept = (name, bytes, response) => name === "skins/farm.toml" && response.destroy();
  const player = await open("?skin=farm");
  await player.waitForAnnouncement("could not be downloaded");

  host.files.set("skins/cut.zip", Buffer.from("PK\x03\x04 and no more"));
  await player.visit("?skin=cut");
  await player.waitForAnnouncement("not a whole zip file");

  let finish;
  host.intercept = (name, bytes, response) =>
    name === "skins/farm.toml" && (finish = () => response.end(bytes));
  await player.visit("?skin=farm&seed=1");
  await player.waitForAnnouncement("Downloading the skin");
  await player.screenshot("skin-downloading");
  await player.swipe("L");
  await eventually(() => assert.ok(finish));
  finish();
  await shows(player, GREEN);
  assert.equal((await player.status()).moves, 1);
});
