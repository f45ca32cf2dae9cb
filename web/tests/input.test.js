// Touch, mouse and keys, and the window that they happen in.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, GOLDEN, GOLDEN_MOVES, LAPTOP, PHONE, scenario } from "./support/scenario.js";

scenario("a hundred fast swipes play as on the desktop, and nothing scrolls", PHONE, async ({ open }) => {
  const player = await open(GOLDEN[0].link);
  // Every one of these moves counts, so none can go missing unseen.
  await player.swipe(GOLDEN_MOVES);
  assert.deepEqual(await player.position(), GOLDEN[0].end);

  await player.touch("touchStart", [150, 300], [210, 300]);
  await player.touch("touchMove", [60, 300], [300, 300]);
  await player.touch("touchEnd");
  await player.swipe("D", [180, 4]);
  await player.swipe("R", [1, 300]);
  const view = await player.page.evaluate(() => [
    scrollX,
    scrollY,
    visualViewport.scale,
    visualViewport.offsetTop,
  ]);
  assert.deepEqual(view, [0, 0, 1, 0]);
});

scenario("a swipe from a button moves the tiles; a tap presses it once", PHONE, async ({ open }) => {
  const player = await open(GOLDEN[0].link);
  await player.swipe("LD");
  await player.swipe("R", await player.middleOf(player.button("Undo")));
  assert.equal((await player.status()).moves, 3);
  await player.choose("Undo");
  assert.equal((await player.status()).moves, 2);

  const [x, y] = await player.middleOf(player.button("Undo"));
  await player.touch("touchStart", [x, y]);
  await player.touch("touchCancel");
  await player.waitForIdle();
  assert.equal((await player.status()).moves, 2);
});

scenario("keys and the mouse play, and the wheel scrolls", LAPTOP, async ({ open }) => {
  const player = await open(GOLDEN[0].link);
  const { keyboard, mouse } = player.page;
  await player.keys("L");
  await keyboard.press("Shift+S");
  await player.devtools("Input.dispatchKeyEvent", { type: "keyDown", key: "в", code: "KeyD" });
  const [x, y] = await player.middleOf(player.board);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x, -40);
  await mouse.up();
  assert.equal((await player.status()).moves, 4);
  await keyboard.press("Control+z");
  await player.button("Undo").click();
  assert.equal((await player.status()).moves, 2);
  await player.screenshot("laptop");

  await player.button("Skins").click();
  const last = player.button("Import skin");
  const before = (await last.boundingBox()).y;
  await mouse.move(400, 300);
  await mouse.wheel(0, 100);
  await eventually(async () => assert.equal(Math.round(before - (await last.boundingBox()).y), 100));
});

scenario("layouts without Latin letters go by the keys' positions", LAPTOP, async ({ open }) => {
  const player = await open(GOLDEN[0].link);
  const CONTROL = 2;
  const press = (key, position, modifiers = 0) =>
    player.devtools("Input.dispatchKeyEvent", { type: "keyDown", key, code: `Key${position}`, modifiers });
  // The keys A, S, D, W and Z in Greek, Hebrew and Arabic.
  for (const layout of ["ασδςζ", "שדג'ז", "شسيصئ"]) {
    const before = await player.position();
    await player.keys("LDRU");
    const expected = await player.position();
    for (let undone = 0; undone < 4; undone++) await press(layout[4], "Z", CONTROL);
    assert.deepEqual(await player.position(), before, layout);
    for (const [index, position] of [..."ASDW"].entries()) await press(layout[index], position);
    assert.deepEqual(await player.position(), expected, layout);
  }
});

scenario("a touch that the system takes away presses nothing, and play goes on", PHONE, async ({ open }) => {
  const player = await open(GOLDEN[0].link);
  await player.swipe("LD");
  await player.waitForIdle();
  await player.touch("touchStart", await player.middleOf(player.button("Undo")));
  await player.touch("touchCancel");
  const [x, y] = await player.middleOf(player.board);
  await player.touch("touchStart", [x, y]);
  await player.touch("touchMove", [x + 70, y]);
  await player.touch("touchCancel");
  await player.swipe("U");
  assert.equal((await player.status()).moves, 4);
});

scenario("it follows rotation, pixel ratio, safe areas and dark mode", PHONE, async ({ open }) => {
  const player = await open(GOLDEN[0].link);
  const { page } = player;
  await player.swipe("LDRULDRU");
  const position = await player.position();
  const canvasIs = (...size) =>
    eventually(async () => assert.deepEqual(await page.$eval("canvas", (it) => [it.width, it.height]), size));
  const allWithin = (left, top, right, bottom) =>
    eventually(async () => {
      for (const box of await page.$$eval("main > *", (all) =>
        all.map((it) => it.getBoundingClientRect().toJSON()),
      )) {
        assert.ok(
          box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom,
          JSON.stringify(box),
        );
      }
    });

  await page.setViewportSize({ width: 640, height: 360 });
  await canvasIs(640, 360);
  await allWithin(0, 0, 640, 360);
  await player.devtools("Emulation.setSafeAreaInsetsOverride", { insets: { left: 60, bottom: 30 } });
  await allWithin(60, 0, 640, 330);

  const barColor = () => page.$eval('meta[name="theme-color"]', (it) => it.content);
  const light = await barColor();
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => assert.notEqual(await barColor(), light));
  const picture = await player.screenshot("landscape-dark");
  assert.ok(picture.data[0] < 64, "the corner is dark");

  await player.devtools("Emulation.setDeviceMetricsOverride", {
    width: 640,
    height: 360,
    deviceScaleFactor: 1.5,
    mobile: true,
  });
  await canvasIs(960, 540);
  await allWithin(60, 0, 640, 330);
  assert.deepEqual(await player.position(), position);
  await player.choose("Undo");
  assert.equal((await player.status()).moves, position.moves - 1);
});

scenario("at rest nothing runs", { ...PHONE, serviceWorkers: "allow" }, async ({ newTab }) => {
  const player = await newTab();
  await player.page.addInitScript(() => {
    window.calls = 0;
    // The game reads the clock in every frame, event and job.
    const now = performance.now.bind(performance);
    performance.now = () => (window.calls++, now());
  });
  await player.visit(GOLDEN[0].link);
  const calls = () => player.page.evaluate(() => window.calls);
  const atStart = await calls();
  await player.swipe("LDR");
  assert.ok((await calls()) > atStart);
  await player.waitUntilKept();
  await player.waitForIdle();
  const resting = await calls();
  await sleep(1500);
  assert.equal(await calls(), resting);
});
