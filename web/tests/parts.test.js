// The rest of the code, which comes after the first move, and the worker that paints with it.

import assert from "node:assert/strict";

import { eventually, PHONE, pixelsOf, RULES_LINK, saveData, scenario } from "./support/scenario.js";

const isRest = (name) => name.endsWith("rest.wasm");
/** In a debug build the rest is nearly empty, and the game never reaches it unasked. */
const { MOTLEY_DEBUG_SITE } = process.env;

async function frugal({ newTab, context }, link) {
  await context.addInitScript(saveData);
  return (await newTab()).visit(link);
}

scenario("after a move, the rest comes by itself", PHONE, async ({ open, host }) => {
  const player = await open("?seed=1");
  await player.swipe("L");
  await eventually(() => assert.ok(host.served.some(isRest)));
  assert.ok(!host.served.some((name) => name.startsWith("coach-")));
});

scenario("a page waits for the rest, with progress, while the game goes on", PHONE, async (scene) => {
  let finish;
  scene.host.intercept = (name, bytes, response) => {
    if (!isRest(name)) return false;
    finish = () => response.end(bytes.subarray(bytes.length >> 1));
    response.write(bytes.subarray(0, bytes.length >> 1));
    return true;
  };
  const player = await frugal(scene, "?seed=1");
  await player.choose("Menu");
  const bar = player.page.getByRole("progressbar");
  await eventually(async () => assert.equal((await bar.evaluate((it) => it.position)).toFixed(1), "0.5"));
  await player.swipe("LD");
  assert.equal((await player.status()).moves, 2);
  await player.screenshot("waiting-for-rest");
  finish();
  await player.button("Settings").waitFor({ state: "attached" });
  assert.equal(await bar.count(), 0);
});

scenario("a link that opens a page shows the progress too", PHONE, async (scene) => {
  let finish;
  scene.host.intercept = (name, bytes, response) => isRest(name) && (finish = () => response.end(bytes));
  const player = await frugal(scene, "#open");
  const bar = player.page.getByRole("progressbar");
  await eventually(() => assert.ok(finish));
  assert.equal(await bar.count(), 1);
  finish();
  await bar.waitFor({ state: "hidden" });
});

scenario("if the rest is cut short it says so, and the next tap tries again", PHONE, async (scene) => {
  scene.host.intercept = (name, bytes, response) => isRest(name) && response.end(bytes.subarray(0, 20));
  const player = await frugal(scene, "?seed=1");
  await player.choose("Menu");
  await player.waitForAnnouncement("could not be downloaded");
  scene.host.intercept = () => false;
  await player.choose("Menu");
  await player.button("Settings").waitFor({ state: "attached" });
});

scenario("code that is reached without warning is fetched on the spot", PHONE, async (scene) => {
  if (MOTLEY_DEBUG_SITE) return scene.t.skip("this is a debug build");
  const player = await frugal(scene, RULES_LINK);
  await player.button("Keep").waitFor({ state: "attached" });
});

scenario("installing fetches the coach's weights", PHONE, async ({ open, host }) => {
  const player = await open();
  await player.page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await eventually(() => assert.ok(host.served.some((name) => name.startsWith("coach-"))));
});

scenario(
  "the next visit loads in the colour of the player's skin",
  { ...PHONE, expectedErrors: [/stalled/] },
  async ({ open, host }) => {
    const player = await open();
    await player.drop({ "lime.toml": '[window]\ncolor = "#123400"' });
    await player.waitForAnnouncement("Installed");
    await eventually(async () => assert.ok(pixelsOf(await player.screenshot(), "#123400") > 10_000));
    host.intercept = (name) => name.endsWith(".wasm");
    await player.page.reload({ waitUntil: "commit" });
    await eventually(async () =>
      assert.ok(pixelsOf(await player.screenshot("loading-own"), "#123400") > 10_000),
    );
  },
);

scenario("the worker paints what the page would", PHONE, async ({ newFriend }) => {
  const [withWorker, without] = [await newFriend(), await newFriend()];
  await without.page.route("**/paint-worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw 1" }),
  );
  const failures = [];
  for (const player of [withWorker, without]) {
    player.page.on("console", (line) => line.text().includes("worker failed") && failures.push(player));
    await player.visit("?skin=reef&seed=1");
  }
  const shown = async (player) => (await player.screenshot()).data;
  await eventually(async () => assert.ok((await shown(withWorker)).equals(await shown(without))));
  assert.ok(failures.includes(without) && !failures.includes(withWorker));
  assert.ok(new Set(await shown(withWorker)).size > 200, "the pictures are drawn");
});
