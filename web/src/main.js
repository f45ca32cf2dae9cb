// Loads the game and connects it to the page.

import { listenToScreenReaders } from "./accessibility.js";
import { createHandlers } from "./handlers.js";
import { labelProgress, showProblem } from "./overlay.js";
import { formatNumber } from "./cldr.js";
import { canCompileNow, Code, DownloadError } from "./code.js";
import { watchEnvironment } from "./environment.js";
import { Game } from "./game.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToKeys } from "./keyboard.js";
import { listenForLinks } from "./link.js";
import { storedSettings } from "./local-files.js";
import { prepareForOffline } from "./offline.js";
import { warmUp } from "./painting.js";
import { SiteSkins } from "./site-skins.js";
import { listenToPointers } from "./pointer.js";
import { DatabaseStore } from "./database.js";
import { listenForFiles } from "./transfer.js";
import { loadLikelyLanguage } from "./translations.js";
import { openWebGl } from "./webgl.js";

const languageFile = loadLikelyLanguage().finally(labelProgress);

main().catch((error) => {
  console.error(error);
  report(error instanceof DownloadError ? "no-download" : "crashed");
});

async function main() {
  const code = new Code();
  warmUp(code.downloadFirst());
  const game = new Game(code);
  /** @param {string} data */
  const onFailure = (data) => game.send({ type: "storageFailed", data });
  const files = new DatabaseStore("files", { onFailure });
  const skins = new DatabaseStore("skins", {
    onFailure,
    undoFailedWrites: true,
    onChange: () => game.send({ type: "skinsChanged" }),
  });

  const siteSkins = new SiteSkins(game, files);

  const loading = Promise.all([download(code, siteSkins), files.load(), skins.load()]);
  // This takes a while, and so comes once all the rest is under way.
  const gl = openWebGl();
  if (!gl) return report("no-webgl");
  // So does loading the browser's locale data.
  formatNumber({ locale: "en", value: "0" });
  const [problem, ...failures] = await loading;
  if (problem) return report(problem);
  await game.load(gl, createHandlers(game, files, skins, siteSkins, await languageFile));
  if (needsAllCode() || skins.list().length || siteSkins.packs().downloaded.length) await code.loadRest();
  await siteSkins.waitForLinked();
  game.start();
  const failure = failures.find(Boolean);
  if (failure) onFailure(failure);

  listen(game);
  Object.assign(window, { motley2048: Object.freeze({ status: () => game.status() }) });
  prepareForOffline(code).catch(console.warn);
}

/**
 * @param {Code} code
 * @param {SiteSkins} siteSkins
 * @returns {Promise<import("./translations.js").Problem | undefined>}
 */
async function download(code, siteSkins) {
  const skin = siteSkins.loadPublished().catch((error) => Promise.reject(new DownloadError(String(error))));
  const findCached = () => navigator.serviceWorker?.controller && code.findCachedRest().catch(console.warn);
  try {
    await Promise.all([code.downloadFirst(), needsAllCode() ? code.downloadRest() : findCached(), skin]);
    return undefined;
  } catch (error) {
    console.error(error);
    return error instanceof DownloadError ? "no-download" : "no-wasm";
  }
}

/** The first part of the code has only the default skin. */
function needsAllCode() {
  if (!canCompileNow()) return true;
  const linked = new URL(location.href).searchParams.get("skin");
  const { skin: published } = document.documentElement.dataset;
  return [linked, published, storedSettings().skin].some((skin) => skin && skin !== "default");
}

/**
 * Shows it at once, and again when the language has arrived.
 * @param {import("./translations.js").Problem} problem
 */
function report(problem) {
  showProblem(problem);
  languageFile.then(() => showProblem(problem));
}

/** @param {Game} game */
function listen(game) {
  listenToPointers(game);
  listenToKeys(game);
  listenToGamepads(game);
  listenToScreenReaders(game);
  listenForFiles(game);
  listenForLinks(game);
  watchEnvironment(() => game.updateEnvironment());
  const pause = () => game.send({ type: "paused" });
  addEventListener("blur", pause);
  addEventListener("pagehide", pause);
  // Each return draws a frame, in which the game checks the date.
  for (const type of ["focus", "pageshow"]) addEventListener(type, () => game.requestFrame());
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : game.updateEnvironment()));
}
