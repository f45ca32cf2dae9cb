// Handles the game's messages: `Effect`, `ShellUpdate` and `Request` in the Rust code.

import { describeSoon } from "./accessibility.js";
import { composed, formatDate, formatNumber, wordBoundaries } from "./cldr.js";
import { diagnostics, recordPanic } from "./diagnostics.js";
import { assetEvent, loadAsset } from "./downloads.js";
import { capabilities, environment, showBackground } from "./environment.js";
import { REST_OF_CODE } from "./game.js";
import { setFragment, takeLink } from "./link.js";
import { rememberBackground, showProgressUntil } from "./overlay.js";
import { Painting } from "./painting.js";
import { Speaker } from "./sound.js";
import { FileStorage } from "./storage.js";
import { nextTask } from "./tasks.js";
import { drawLine } from "./text.js";
import { showTextField } from "./text-field.js";
import { copy, paste, pickFiles, saveFile, shareFile, shareText } from "./transfer.js";
import { loadLanguage } from "./translations.js";

const HAPTIC_MS = 10;

/**
 * @param {import("./game.js").Game} game
 * @param {import("./database.js").DatabaseStore} inactiveFiles
 * @param {import("./database.js").DatabaseStore} skins
 * @param {import("./site-skins.js").SiteSkins} siteSkins
 * @param {import("./port.js").NamedFile | null} languageFile
 * @returns {import("./port.js").Handlers}
 */
export function createHandlers(game, inactiveFiles, skins, siteSkins, languageFile) {
  const files = new FileStorage(inactiveFiles);
  const speaker = new Speaker((data) => game.send({ type: "soundFailed", data }));
  /** @type {(store: import("./database.js").DatabaseStore, id: number) => void} */
  const flush = (store, id) => void store.flush().then((failure) => game.reportFlush(id, failure));
  /** @type {Set<string>} */
  const fonts = new Set();
  const fetchForGame = (/** @type {string} */ name) => {
    // Both the game and its worker may ask for a font.
    if (fonts.has(name)) return;
    const loading = fetchAsset(game.code, name);
    if (name.startsWith("fonts/")) {
      fonts.add(name);
      loading.then((bytes) => painting.addFont({ name, bytes: new Uint8Array(bytes) })).catch(console.warn);
    }
    game.sendWhenDone(assetEvent(name, loading));
  };
  const painting = new Painting(game, fetchForGame);
  return {
    haptic: () => void navigator.vibrate?.(HAPTIC_MS),
    sound: (command) => speaker.perform(command),
    copy: (text) => game.sendWhenDone(copy(text)),
    copyDiagnostics: (text) => game.sendWhenDone(copy(diagnostics(text))),
    paste: () => game.sendWhenDone(paste()),
    shareText: (text) => game.sendWhenDone(shareText(text)),
    shareFile: (file) => game.sendWhenDone(shareFile(file)),
    saveFile: (file) => game.send(saveFile(file)),
    downloadSkin: (name) => void siteSkins.report(name),
    pickFiles,
    setFragment,
    fetchAsset: fetchForGame,

    window: ({ background, dark }) => {
      nextTask().then(() => showBackground(background));
      rememberBackground(background, dark);
    },
    textField: (update) => showTextField(game, update),
    screen: describeSoon,

    start: () => ({
      capabilities: capabilities(),
      environment: environment(),
      link: takeLink(),
      provided: siteSkins.packs(),
      languageFile,
      lacksCode: !game.code.hasRest,
    }),
    now: () => [performance.now(), Date.now(), Math.round(-60 * new Date().getTimezoneOffset())],
    canPaint: () => painting.isAvailable,
    paint: (order) => painting.post(order),
    drawLine,
    formatNumber,
    formatDate,
    wordBoundaries,
    composed,
    panicked: recordPanic,

    listFiles: (folder) => files.list(folder),
    readFile: (name) => files.read(name),
    appendFile: ({ name, at, bytes }) => files.append(name, at, bytes),
    replaceFile: ({ name, bytes }) => files.replace(name, bytes),
    replaceFileDeferred: ({ name, bytes }) => files.replaceDeferred(name, bytes),
    removeFile: (name) => files.remove(name),
    markFileInactive: (name) => files.markInactive(name),
    flushFiles: (id) => flush(inactiveFiles, id),

    listSkins: () => skins.list(),
    readSkin: (name) => skins.get(name),
    writeSkin: ({ name, bytes }) => void skins.set(name, bytes),
    removeSkin: (name) => void skins.set(name, undefined),
    flushSkins: (id) => flush(skins, id),
  };
}

/**
 * @param {import("./code.js").Code} code
 * @param {string} name
 */
async function fetchAsset(code, name) {
  if (name.endsWith(".ftl")) return loadLanguage(name);
  if (name === REST_OF_CODE) return showProgressUntil(code.loadRest()).then(() => new ArrayBuffer(0));
  // The code that reads a font is in the rest.
  const [bytes] = await Promise.all([loadAsset(name), code.loadRest()]);
  return bytes;
}
