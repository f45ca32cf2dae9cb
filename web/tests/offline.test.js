// Installing, playing with no network, and updating.

import assert from "node:assert/strict";

import { eventually, PHONE, RULES_LINK, scenario } from "./support/scenario.js";

const INSTALLING = { ...PHONE, serviceWorkers: "allow" };

/** The release folders that this page has loaded from. */
const releasesIn = ({ page }) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+/) ?? [])),
  ]);

/** The same site as a build would write it under another release's name. */
function renamed(files, release) {
  const rename = (text) => text.replace(/app-[0-9a-z]+(?=["/])/g, release);
  const isTemplate = (name) => ["index.html", "sw.js"].includes(name);
  return new Map(
    [...files].map(([name, bytes]) => [
      rename(name),
      isTemplate(name) ? Buffer.from(rename(`${bytes}`)) : bytes,
    ]),
  );
}

/** Looks for an update, as the browser does on a visit, and tells what became of it. */
const update = ({ page }) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });

scenario(
  "after one visit it can be installed, and opens offline by any link",
  INSTALLING,
  async ({ open, host }) => {
    const first = await open("?seed=1");
    await first.swipe("LD");
    const position = await first.position();
    await first.waitUntilKept();
    const { errors, data } = await first.devtools("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src } of JSON.parse(data).icons) assert.ok(host.files.has(src), src);
    const { installabilityErrors } = await first.devtools("Page.getInstallabilityErrors");
    // Each test's profile is a private one.
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await first.devtools("Network.clearBrowserCache");
    await first.page.close();

    host.down = true;
    const player = await open();
    assert.deepEqual(await player.position(), position);
    await player.visit("index.html?size=5");
    assert.equal((await player.status()).board.split("/").length, 5);
  },
);

scenario(
  "offline, a start that reaches the rest of the code finds it",
  INSTALLING,
  async ({ open, host }) => {
    const first = await open();
    await first.keys("L");
    await first.waitUntilKept();
    await first.devtools("Network.clearBrowserCache");
    await first.page.close();
    host.down = true;
    await (await open(RULES_LINK)).button("Keep").waitFor({ state: "attached" });
  },
);

scenario("an update is taken whole or not at all", INSTALLING, async ({ open, host }) => {
  const player = await open("?seed=1");
  await player.swipe("LD");
  const position = await player.position();
  await player.waitUntilKept();
  const [first, old] = [await releasesIn(player), host.files];

  // An upload under way: first without its wasm, then without its page.
  host.files = renamed(old, "app-second");
  host.files.delete("app-second/motley2048.wasm");
  assert.equal(await update(player), "redundant");
  host.files = renamed(old, "app-second").set("index.html", old.get("index.html"));
  assert.equal(await update(player), "redundant");
  await player.reload();
  assert.deepEqual(await releasesIn(player), first);

  for (const release of ["app-third", "app-fourth"]) {
    host.files = renamed(old, release);
    await eventually(async () => assert.equal(await update(player), "activated"));
  }
  host.down = true;
  await player.reload();
  assert.deepEqual(await releasesIn(player), ["app-fourth"]);
  assert.deepEqual(await player.position(), position);
  const caches = await player.page.evaluate(() => window.caches.keys());
  assert.deepEqual(
    caches.map((name) => name.split(" ").pop()),
    ["app-third", "app-fourth"],
  );
});

scenario(
  "the coach's weights are fetched on first use, and then kept",
  INSTALLING,
  async ({ open, host }) => {
    const player = await open("?seed=0");
    await player.waitUntilKept();
    const fetches = () => host.served.filter((name) => name.startsWith("coach-")).length;
    assert.equal(fetches(), 0);
    await player.choose("Hint", "Use the coach");
    await player.waitForAnnouncement("Best move");
    assert.equal(fetches(), 1);
    const withWeights = await player.screenshot("hint");

    // Asking the host would log an error, and without the weights the advice would differ.
    host.down = true;
    await player.reload();
    await player.choose("Hint");
    await player.waitForAnnouncement("Best move");
    assert.ok((await player.screenshot()).data.equals(withWeights.data));
  },
);

scenario("a CJK font is fetched once a tile needs it, and then draws it", PHONE, async ({ open, host }) => {
  const fetches = () => host.served.filter((name) => name.startsWith("fonts-")).length;
  const player = await open("?seed=0");
  await player.keys("LDRU");
  assert.equal(fetches(), 0);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await player.page.route("**/fonts-*", (route) => held.then(() => route.continue()));
  await player.visit("?skin=dynasties");
  const before = await player.screenshot();
  release();
  await eventually(async () => assert.ok(!(await player.screenshot()).data.equals(before.data)));
  assert.ok(fetches() > 0);
});

scenario(
  "a download of the coach that fails, is cut or hangs is given up, and tried again",
  { ...PHONE, expectedErrors: [/Failed to load resource/] },
  async ({ newTab, host }) => {
    const player = await newTab();
    // Shortens the wait for a stalled download, once the test asks.
    await player.page.addInitScript(() => {
      const setTimer = window.setTimeout;
      window.setTimeout = (call, ms) => setTimer(call, window.hurry && ms === 10_000 ? 300 : ms);
    });
    await player.visit("?seed=0");
    const failures = {
      dropped: (bytes, response) => response.destroy(),
      cut: (bytes, response) => response.end(bytes.subarray(0, 1000)),
      silent: () => {},
      stalled: (bytes, response) => response.write(bytes.subarray(0, 1000)),
    };
    const isCoach = (name) => name.startsWith("coach-");
    const hint = async (move, isFirst = false) => {
      await player.keys(move);
      await player.page.getByText("100%").first().waitFor({ state: "detached" });
      host.served.length = 0;
      await player.page.keyboard.press("?");
      if (isFirst) await player.choose("Use the coach");
      await player.page.getByText("100%").first().waitFor({ state: "attached" });
      await player.waitForIdle();
      assert.ok(host.served.some(isCoach), "it asked the host");
      return player.button(/could not load/).count();
    };
    for (const [index, [how, fail]] of Object.entries(failures).entries()) {
      await player.page.evaluate((hurry) => (window.hurry = hurry), index >= 2);
      host.intercept = (name, bytes, response) => isCoach(name) && (fail(bytes, response), true);
      assert.equal(await hint("LDRU"[index], index === 0), 1, how);
      await player.page.keyboard.press("Escape");
    }
    await player.page.evaluate(() => (window.hurry = false));
    host.intercept = () => false;
    assert.equal(await hint("L"), 0);
  },
);
