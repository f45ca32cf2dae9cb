// Plays the game in a browser, as a person would.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PNG } from "pngjs";

import { DOUBLE_TAP_MS, dropFiles, eventually, listFiles, waitForIdle } from "./checks.js";
import { DIST } from "./host.js";

const DIRECTIONS = { L: [-1, 0], R: [1, 0], U: [0, -1], D: [0, 1] };
const ARROWS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };

export class Player {
  #devtools;
  #lastTap = 0;

  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  async visit(link = "") {
    await this.page.goto(this.host.url + link);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    const isDescribed = () => "motley2048" in window && document.querySelector("main > *") !== null;
    await eventually(async () => assert.ok(await this.page.evaluate(isDescribed)));
    return this;
  }

  /** Waits until this site's own service worker is in charge. By then the background downloads have ended. */
  waitUntilKept() {
    const isKept = () => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href;
    return eventually(async () => assert.ok(await this.page.evaluate(isKept)));
  }

  status() {
    return this.page.evaluate(() => window.motley2048.status());
  }

  /** The parts of the status that say where the game stands. */
  async position() {
    const { board, score, moves } = await this.status();
    return { board, score, moves };
  }

  async devtools(method, parameters) {
    this.#devtools ??= this.page.context().newCDPSession(this.page);
    return (await this.#devtools).send(method, parameters);
  }

  /** Real touch input, as the screen gives it. `points` are all the fingers that are down. */
  touch(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.devtools("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Swipes without waiting for the game between one touch and the next. */
  async swipe(letters, from) {
    const [x, y] = from ?? (await this.middleOf(this.board));
    const touches = [...letters].flatMap((letter) => {
      const [dx, dy] = DIRECTIONS[letter];
      return [["touchStart", [x, y]], ["touchMove", [x + 70 * dx, y + 70 * dy]], ["touchEnd"]];
    });
    await Promise.all(touches.map((touch) => this.touch(...touch)));
  }

  async keys(letters) {
    for (const letter of letters) await this.page.keyboard.press(ARROWS[letter]);
  }

  get board() {
    return this.page.getByRole("table").first();
  }

  /**
   * A string must be the whole name, or all of it before a comma. The page's elements follow the game
   * a moment late, so a part of a name could match one that the last screen left.
   */
  control(role, name) {
    const escaped = () => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const pattern = name instanceof RegExp ? name : new RegExp(`^${escaped()}(,|$)`);
    return this.page.getByRole(role, { name: pattern }).first();
  }

  button(name) {
    return this.control("button", name);
  }

  /** Taps where a control is drawn, once it has been scrolled into view and lies still. */
  async tap(control) {
    await control.focus();
    await this.waitForIdle();
    // A control that has just appeared under the last tap ignores another for a moment.
    await sleep(Math.max(0, this.#lastTap + DOUBLE_TAP_MS - Date.now()));
    await this.page.touchscreen.tap(...(await this.middleOf(control)));
    this.#lastTap = Date.now();
  }

  /** Taps a row of buttons, each on the screen that the last one opened. */
  async choose(...names) {
    for (const name of names) await this.tap(this.button(name));
  }

  /** Taps a button that opens the file picker, and answers it. */
  async pick(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose(button)]);
    await chooser.setFiles(files);
  }

  async middleOf(element) {
    const { x, y, width, height } = await element.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Waits until the game has said this to screen readers, as it does each notice. */
  waitForAnnouncement(pattern) {
    return this.page.getByRole("status").filter({ hasText: pattern }).waitFor({ state: "attached" });
  }

  waitForIdle() {
    return this.page.evaluate(waitForIdle);
  }

  /** What the screen shows once it is still. With a name, it is also kept in dist/screenshots. */
  async screenshot(name) {
    await this.waitForIdle();
    const path = name && join(DIST, "screenshots", `web-${name}.png`);
    return PNG.sync.read(await this.page.screenshot({ path }));
  }

  /** Drops files on the page: contents by name. */
  async drop(files) {
    await this.page.evaluate(dropFiles, listFiles(files));
  }
}
