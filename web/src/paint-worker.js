// Runs an instance of the game that only paints. Its first message is the game's code, and each
// later one is an order from painting.js. Given only the first part, it warms that up and ends.

import { Bridge } from "./bridge.js";
import { composed, formatDate, formatNumber, wordBoundaries } from "./cldr.js";
import { imageImports } from "./images.js";
import { installRest, restImports } from "./parts.js";
import { drawLine } from "./text.js";

/** @typedef {import("./port.js").Exports} Exports */

/** @type {Exports} */
let wasm;

/** @type {import("./port.js").Handlers} */
const handlers = {
  work: () => queueMicrotask(() => wasm.motley_work()),
  nextFrame: () => {},
  now: () => [performance.now(), Date.now(), 0],
  drawLine: (line) => {
    // The language chooses among the forms of Han characters, and not every browser can set it here.
    if (!("lang" in OffscreenCanvasRenderingContext2D.prototype) && /\p{Script=Han}/u.test(line.text)) {
      reportError(new Error("it cannot draw this text"));
    }
    return drawLine(line);
  },
  formatNumber,
  formatDate,
  wordBoundaries,
  composed,
  panicked: console.error,
  fetchAsset: (name) => postMessage({ fetchAsset: name }),
  painted: ([id, outcome]) => {
    const transfer = outcome.done?.pixels ? [outcome.done.pixels[2].buffer] : [];
    postMessage({ painted: [id, outcome] }, { transfer });
  },
};
const bridge = new Bridge(
  () => wasm.memory,
  (type, data) => handlers[type]?.(data),
);

/** @type {Promise<void> | undefined} */
let started;
onmessage = ({ data }) => {
  if (!started) return void (started = start(data).catch(reportError));
  const paint = () => {
    bridge.setValue(data);
    wasm.motley_paint();
  };
  started.then(paint).catch(reportError);
};

onmessageerror = () => reportError(new Error("this browser cannot pass code to a worker"));

/** @param {[WebAssembly.Module, WebAssembly.Module?]} modules */
async function start([first, rest]) {
  const unused = new Proxy({}, { get: () => () => {} });
  const motley_images = imageImports(
    () => wasm.memory,
    bridge,
    (call) => call(wasm),
  );
  const imports = { env: unused, motley_code: unused, motley: bridge.imports, motley_images };
  const { exports } = await WebAssembly.instantiate(first, imports);
  wasm = /** @type {Exports} */ (/** @type {unknown} */ (exports));
  if (rest) return installRest(await WebAssembly.instantiate(rest, restImports(exports)));
  try {
    wasm.motley_warm_up();
  } finally {
    close();
  }
}
