// From the first byte to the first frame, and what happens when the browser will not play along.

import assert from "node:assert/strict";

import { eventually, PHONE, pixelsOf, scenario } from "./support/scenario.js";

const alerted = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();

scenario("a bar shows the download's progress", PHONE, async ({ newTab, host }) => {
  let finish;
  host.intercept = (name, bytes, response) => {
    if (!name.endsWith(".wasm")) return false;
    const half = bytes.length >> 1;
    finish = () => response.end(bytes.subarray(half));
    response.write(bytes.subarray(0, half));
    return true;
  };
  const player = await newTab();
  await player.page.goto(host.url);
  const bar = player.control("progressbar", "Loading");
  await eventually(async () => assert.equal((await bar.evaluate((it) => it.position)).toFixed(2), "0.50"));
  assert.ok(pixelsOf(await player.screenshot("loading"), "#cec0d7") > 50_000, "the cells are outlined");
  finish();
  await player.ready();
  assert.equal(await bar.count(), 0);
});

scenario(
  "a cut download can be tried again, and keeps its link",
  { ...PHONE, expectedErrors: [/DownloadError/] },
  async ({ newTab, host }) => {
    host.intercept = (name, bytes, response) =>
      name.endsWith(".wasm") && response.end(bytes.subarray(0, 1000));
    const player = await newTab();
    await player.page.goto(`${host.url}?size=3`);
    await alerted(player.page, "could not be downloaded");
    host.intercept = () => false;
    await player.button("Try again").tap();
    await player.ready();
    assert.equal((await player.status()).board.split("/").length, 3);
  },
);

scenario(
  "without WebGL it says so, in the browser's language",
  { ...PHONE, locale: "zh-TW" },
  async ({ newTab, host }) => {
    const player = await newTab();
    await player.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await player.page.goto(host.url);
    await alerted(player.page, "遊戲需要 WebGL");
    await player.screenshot("no-webgl");
  },
);

scenario(
  "code that the browser cannot compile is not blamed on the connection",
  { ...PHONE, expectedErrors: [/CompileError/] },
  async ({ newTab, host }) => {
    const [name, wasm] = [...host.files].find(([it]) => it.endsWith("motley2048.wasm"));
    // A version of WebAssembly that no browser knows.
    host.files.set(name, Buffer.from(wasm).fill(9, 4, 8));
    const { page } = await newTab();
    await page.goto(host.url);
    await alerted(page, "needs WebAssembly");
  },
);

scenario("it needs no WebGL extension", PHONE, async ({ open, newTab }) => {
  const usual = await open("?seed=1");
  await usual.swipe("LDR");
  const expected = await usual.screenshot();
  assert.ok(new Set(expected.data).size > 100, "the board is drawn");

  const player = await newTab();
  const alerts = [];
  player.page.on("dialog", (dialog) => alerts.push(dialog.message()) && dialog.dismiss());
  await player.page.addInitScript(() => {
    WebGLRenderingContext.prototype.getExtension = () => null;
    WebGLRenderingContext.prototype.getSupportedExtensions = () => [];
    // So that this tab starts as the first did.
    localStorage.clear();
  });
  await player.visit("?seed=1");
  await player.swipe("LDR");
  assert.deepEqual(alerts, []);
  assert.ok((await player.screenshot()).data.equals(expected.data));
});

scenario("a lost WebGL context comes back with the same picture", PHONE, async ({ open }) => {
  const player = await open("?seed=1");
  const { page } = player;
  await player.swipe("LDR");
  const before = await player.screenshot();
  const loser = await page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context"),
  );
  await loser.evaluate((it) => it.loseContext());
  await alerted(page, "graphics");
  await loser.evaluate((it) => it.restoreContext());
  await player.board.waitFor();
  assert.ok((await player.screenshot()).data.equals(before.data));
  await player.swipe("U");
  assert.equal((await player.status()).moves, 4);
});
