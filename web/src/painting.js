// Passes the game's slow painting to a worker, which runs a second instance of the game.
// The wasm's half is src/platform/web/paint_worker.rs.

/** @typedef {import("./port.js").NamedFile} NamedFile */
/** @typedef {{ painted: [id: number, outcome: unknown] } | { fetchAsset: string }} WorkerMessage */

/** An idle worker is stopped, which frees its memory. */
const IDLE_MS = 10_000;

/**
 * See src/platform/web/warm_up.rs. It only saves time, so a failure does not matter.
 * @param {Promise<WebAssembly.Module>} first
 */
export function warmUp(first) {
  const worker = newWorker();
  worker.onerror = (event) => event.preventDefault();
  first.then((module) => worker.postMessage([module])).catch(() => worker.terminate());
}

function newWorker() {
  return new Worker(new URL("./paint-worker.js", import.meta.url), { type: "module" });
}

export class Painting {
  #game;
  #fetchFont;
  /** @type {Worker | undefined} */
  #worker;
  /** Once a worker has failed, the game paints for itself. */
  #hasFailed = false;
  /** @type {Set<number>} */
  #unanswered = new Set();
  /** @type {NamedFile[]} */
  #fonts = [];
  #fontsSent = 0;
  #idleTimer = 0;

  /**
   * @param {import("./game.js").Game} game
   * @param {(name: string) => void} fetchFont
   */
  constructor(game, fetchFont) {
    this.#game = game;
    this.#fetchFont = fetchFont;
  }

  get isAvailable() {
    return this.#game.code.hasRest && !this.#hasFailed;
  }

  /** @param {NamedFile} font */
  addFont(font) {
    this.#fonts.push(font);
  }

  /** @param {{ id: number, layers: { assets: [string, string, import("./port.js").Bytes | null][] }[] | null }} order */
  post(order) {
    clearTimeout(this.#idleTimer);
    this.#unanswered.add(order.id);
    this.#worker ??= this.#start();
    const assets = order.layers?.flatMap((layer) => layer.assets) ?? [];
    const files = assets.flatMap(([, , bytes]) => (bytes ? [bytes.buffer] : []));
    this.#worker.postMessage([order, this.#fonts.slice(this.#fontsSent)], files);
    this.#fontsSent = this.#fonts.length;
  }

  #start() {
    const worker = newWorker();
    worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) =>
      "painted" in data ? this.#answer(...data.painted) : this.#fetchFont(data.fetchAsset);
    worker.onerror = (event) => {
      event.preventDefault();
      console.warn("The worker failed, so the page paints.", event.message);
      this.#hasFailed = true;
      this.#stop();
      for (const id of [...this.#unanswered]) this.#answer(id, "failed");
    };
    worker.postMessage(this.#game.code.modules);
    return worker;
  }

  #stop() {
    this.#worker?.terminate();
    [this.#worker, this.#fontsSent] = [undefined, 0];
  }

  /**
   * @param {number} id
   * @param {unknown} outcome
   */
  #answer(id, outcome) {
    if (!this.#unanswered.delete(id)) return;
    if (!this.#unanswered.size) this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS);
    this.#game.reportPainted(id, outcome);
  }
}
