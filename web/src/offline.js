// Fetches in the background what the first move did not wait for, and keeps it for use offline.

import { loadAsset } from "./downloads.js";

/** If the player has not touched the game by then, the download starts all the same. */
const WAIT_FOR_INPUT_MS = 3000;
/** After a failure, the first input after this long tries again. */
const RETRY_MS = 30_000;

/** @param {import("./code.js").Code} code */
export async function prepareForOffline(code) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // Some browsers ask the player about this, but not in an installed app.
  if (isInstalled) navigator.storage?.persist();
  const installed = isInstalled ? Promise.resolve() : nextEvent("appinstalled");
  if (!savesData()) installed.then(() => loadAsset("coach/weights.bin")).catch(console.warn);

  // With a service worker, the rest is on the device already.
  if (!code.hasRest && !navigator.serviceWorker?.controller) {
    const wanted = savesData() ? [] : [nextInput(), delay(WAIT_FOR_INPUT_MS)];
    await Promise.race([installed, code.restInstalled, ...wanted]);
  }
  while (!code.hasRest) {
    const retry = () =>
      Promise.race([nextEvent("online"), delay(RETRY_MS).then(nextInput), code.restInstalled]);
    await code.loadRest().catch(retry);
  }
  // Only now, so that the worker finds its files in the browser's cache.
  await navigator.serviceWorker?.register("sw.js");
}

function savesData() {
  return /** @type {{ connection?: { saveData?: boolean } }} */ (navigator).connection?.saveData === true;
}

function nextInput() {
  return Promise.race([nextEvent("pointerup"), nextEvent("keydown")]);
}

/** @param {string} type */
function nextEvent(type) {
  return new Promise((resolve) => addEventListener(type, resolve, { once: true, capture: true }));
}

/** @param {number} ms */
function delay(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
