// What the tests of every browser share.

import { setTimeout as sleep } from "node:timers/promises";

/** Reached only by a failing test, so it can allow for a very busy machine. */
export const TIMEOUT_MS = 90_000;
export const DOUBLE_TAP_MS = 420;

/** Repeats a check until it passes. */
export async function eventually(check) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** How many of a picture's pixels are exactly this `#rrggbb`. */
export function pixelsOf(picture, color) {
  const wanted = parseInt(color.slice(1), 16);
  let count = 0;
  for (let at = 0; at < picture.data.length; at += 4) count += picture.data.readUIntBE(at, 3) === wanted;
  return count;
}

/** Runs in the page. Waits until frames in a row pass without the game asking for one, or working. */
export async function waitForIdle() {
  const next = () => new Promise((resolve) => (window.lastFrame = requestAnimationFrame(resolve)));
  // Requests are numbered, so a gap between two of these is one of the game's.
  for (let quiet = 0; quiet < 3;) {
    const last = window.lastFrame;
    await next();
    quiet = window.lastFrame === last + 1 && !window.isWorking?.() ? quiet + 1 : 0;
  }
}

/** Contents by name, in a form that can be passed to `dropFiles`. */
export function listFiles(files) {
  return Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]);
}

/** Runs in the page. */
export function dropFiles(entries) {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}
