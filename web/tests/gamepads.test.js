// Gamepads. A browser cannot be given one, so the tests replace `navigator.getGamepads`.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, GOLDEN, LAPTOP, scenario } from "./support/scenario.js";

const [A, B, X, Y, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3, 9, 12, 13, 14, 15];

/** Runs in the page, before the game. It counts the page's looks, and the frames that it asks for. */
function installGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const gamepad = { index: 0, connected: false, buttons, axes: [0, 0, 0, 0] };
  const counts = { looks: 0, frames: 0 };
  navigator.getGamepads = () => (counts.looks++, [gamepad.connected ? gamepad : null]);
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => (counts.frames++, request(callback));
  /** Resolves once the page has seen the change. */
  const change = async (apply) => {
    apply();
    for (const before = counts.looks; counts.looks === before;) await new Promise((go) => setTimeout(go, 4));
  };
  window.gamepad = {
    counts,
    connect(connected) {
      gamepad.connected = connected;
      dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
    },
    hold: (number, pressed) => void (buttons[number].pressed = pressed),
    async press(numbers) {
      for (const number of numbers) {
        for (const pressed of [true, false]) await change(() => this.hold(number, pressed));
      }
    },
    async tilt(path) {
      for (const x of path) await change(() => (gamepad.axes[0] = x));
    },
  };
}

async function start(newTab) {
  const player = await newTab();
  await player.page.addInitScript(installGamepad);
  await player.visit(GOLDEN[0].link);
  const call = (name, ...values) =>
    player.page.evaluate(([it, all]) => window.gamepad[it](...all), [name, values]);
  /** How many looks and frames there are during `action`. */
  const count = async (action) => {
    const read = () => player.page.evaluate(() => window.gamepad.counts);
    const before = await read();
    await action();
    const after = await read();
    return { looks: after.looks - before.looks, frames: after.frames - before.frames };
  };
  return { player, call, count };
}

scenario("a gamepad that is connected mid-game plays, undoes and types", LAPTOP, async ({ newTab }) => {
  const { player, call } = await start(newTab);
  await player.keys("L");
  await call("connect", true);
  await call("press", [DOWN]);
  await call("tilt", [0.3, 0.8, 0.55, 1, 0.2]);
  const afterThree = await player.position();
  assert.equal(afterThree.moves, 3);
  await call("press", [UP, LEFT, X, X]);
  assert.deepEqual(await player.position(), afterThree);

  await call("press", [Y]);
  await player.button("Cancel").waitFor({ state: "attached" });
  await call("press", [B, START]);
  await player.button("Settings").waitFor({ state: "attached" });
  await call("press", [B]);

  await player.page.keyboard.press("g");
  for (const name of ["New skin", "Words or emoji"]) await player.button(name).dispatchEvent("click");
  // The first push shows the focus, on the list. Then 1, 2, the cursor to the left, and 4.
  await call("press", [DOWN, A, A, RIGHT, A, RIGHT, UP, A, DOWN, RIGHT, A]);
  await eventually(async () => assert.equal(await player.page.locator(".text-field").inputValue(), "142"));
  await player.screenshot("gamepad-keyboard");
});

scenario(
  "a resting gamepad costs looks alone, and only while it is in front",
  { ...LAPTOP, serviceWorkers: "allow" },
  async ({ newTab }) => {
    const { player, call, count } = await start(newTab);
    const nothing = { looks: 0, frames: 0 };
    await player.waitUntilKept();
    await player.waitForIdle();
    assert.deepEqual(await count(() => sleep(500)), nothing);

    await call("connect", true);
    const trembling = await count(() => call("tilt", [0.04, -0.03, 0.06, 0]));
    assert.ok(trembling.looks >= 4 && trembling.frames === 0, JSON.stringify(trembling));

    const setFocus = (hasFocus) =>
      player.page.evaluate((has) => {
        document.hasFocus = () => has;
        dispatchEvent(new Event(has ? "focus" : "blur"));
      }, hasFocus);
    await setFocus(false);
    await call("hold", LEFT, true);
    await player.waitForIdle();
    assert.deepEqual(await count(() => sleep(500)), nothing);
    await setFocus(true);
    await call("tilt", [0, 0]);
    assert.equal((await player.status()).moves, 0);

    await call("connect", false);
    await sleep(500);
    await player.waitForIdle();
    assert.deepEqual(await count(() => sleep(500)), nothing);
  },
);

scenario(
  "with no gamepad the page stops listening, until the next key",
  LAPTOP,
  async ({ newTab, context }) => {
    await context.clock.install();
    const { player, call, count } = await start(newTab);
    await context.clock.fastForward(31_000);
    assert.equal((await count(() => call("connect", true))).looks, 0);
    await player.keys("L");
    assert.ok((await count(() => call("connect", true))).looks > 0);
  },
);
