// The game's code comes in two parts: what the first screen needs, and the rest. The build makes
// both from one program, in xtask/src/web/split.

import { checkedBody, StallWatch } from "./downloads.js";
import { showProgress } from "./overlay.js";
import { installRest, restImports } from "./parts.js";

/** @typedef {import("./port.js").Exports} Exports */
/** @typedef {{ url: string, length: number }} Part */

const { firstBytes, restBytes } = document.documentElement.dataset;
const FIRST = { url: new URL("motley2048.wasm", import.meta.url).href, length: Number(firstBytes) };
const REST = { url: new URL("rest.wasm", import.meta.url).href, length: Number(restBytes) };

export class DownloadError extends Error {}

export class Code {
  /**
   * The parts that are in use.
   * @type {WebAssembly.Module[]}
   */
  modules = [];
  #onRest = () => {};
  /** @type {Promise<void>} */
  restInstalled = new Promise((resolve) => (this.#onRest = resolve));
  /**
   * Bytes so far, for each part that has been asked for.
   * @type {Map<Part, number>}
   */
  #received = new Map();
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #rest;
  /** @type {RequestCache} */
  #restCache = "default";
  /** @type {string | undefined} */
  #cachedRestUrl;
  /** @type {WebAssembly.Imports} */
  #restImports = {};
  #first = this.#compile(FIRST, {});

  get hasRest() {
    return this.modules.length > 1;
  }

  /** Fails with a `DownloadError`, or else because the browser cannot compile it. */
  downloadFirst() {
    return this.#first;
  }

  /**
   * A request that blocks does not reach the service worker, and so would fail offline. This gives
   * the cached copy an address of its own, without reading it.
   */
  async findCachedRest() {
    const cached = await caches.match(REST.url, { ignoreVary: true });
    if (!cached) return;
    const url = URL.createObjectURL(await cached.blob());
    // A host's own security policy may forbid such an address.
    await fetch(url, { headers: { Range: "bytes=0-0" } });
    this.#cachedRestUrl = url;
  }

  /** After a failure, the next call tries again. */
  downloadRest() {
    this.#rest ??= this.#compileRest();
    return this.#rest;
  }

  /** @param {WebAssembly.Imports} imports */
  async instantiate(imports) {
    const motley_code = { need_rest: (/** @type {number} */ slot) => this.#loadRestNow(slot) };
    const first = await this.#first;
    const { exports } = await WebAssembly.instantiate(first, { ...imports, motley_code });
    this.modules.push(first);
    this.#restImports = restImports(exports);
    return /** @type {Exports} */ (/** @type {unknown} */ (exports));
  }

  /** Adds the rest to the first part, which must have been instantiated. */
  async loadRest() {
    if (this.hasRest) return;
    const module = await this.downloadRest();
    this.#install(module, await WebAssembly.instantiate(module, this.#restImports));
  }

  /**
   * The game waits for the rest before it opens a page. If it reaches the rest some other way, it is
   * in the middle of a call, and all must stop until the code is there.
   * @param {number} slot The build's `contents.txt` names its function.
   */
  #loadRestNow(slot) {
    console.warn(`The game waits for the rest of its code, for slot ${slot}.`);
    const module = new WebAssembly.Module(downloadNow({ ...REST, url: this.#cachedRestUrl ?? REST.url }));
    this.#install(module, new WebAssembly.Instance(module, this.#restImports));
    return slot;
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Instance} rest
   */
  #install(module, rest) {
    if (this.hasRest) return;
    installRest(rest);
    this.modules.push(module);
    if (this.#cachedRestUrl) URL.revokeObjectURL(this.#cachedRestUrl);
    this.#onRest();
  }

  async #compileRest() {
    const watch = new StallWatch();
    try {
      return await this.#compile(REST, { signal: watch.signal, cache: this.#restCache }, () =>
        watch.restart(),
      );
    } catch (error) {
      // The browser may have cached the bad response.
      [this.#rest, this.#restCache] = [undefined, "reload"];
      throw error;
    } finally {
      watch.end();
    }
  }

  /**
   * Compiles a part as it arrives.
   * @param {Part} part
   * @param {RequestInit} options
   */
  async #compile(part, options, onChunk = () => {}) {
    this.#count(part, 0);
    let isPage = false;
    try {
      const fetched = await fetch(part.url, options);
      isPage = fetched.headers.get("Content-Type")?.includes("html") ?? false;
      const body = checkedBody(fetched, part.length, (received) => {
        this.#count(part, received);
        onChunk();
      });
      // A response of our own, since not every host gives wasm its media type.
      const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
      return await WebAssembly.compileStreaming(response);
    } catch (error) {
      const isTooOld = !("WebAssembly" in window) || (error instanceof WebAssembly.CompileError && !isPage);
      throw isTooOld ? error : new DownloadError(String(error));
    }
  }

  /**
   * @param {Part} part
   * @param {number} received
   */
  #count(part, received) {
    this.#received.set(part, received);
    const counted = this.#restImports.first ? [REST] : [...this.#received.keys()];
    const sum = (/** @type {(part: Part) => number} */ of) => counted.reduce((all, it) => all + of(it), 0);
    showProgress(sum((it) => this.#received.get(it) ?? 0) / sum((it) => it.length));
  }
}

/** Before version 115, Chrome refuses to compile over 4 KB synchronously. */
export function canCompileNow() {
  try {
    return Boolean(new WebAssembly.Module(new Uint8Array(5000)));
  } catch (error) {
    return !(error instanceof RangeError);
  }
}

/** @param {Part} part */
function downloadNow({ url, length }) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  // A request that blocks gives only text. In this encoding each character's low byte is the file's.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch (error) {
    throw new DownloadError(String(error));
  }
  const text = request.responseText;
  if (text.length !== length) throw new DownloadError(`got ${text.length} of ${length} bytes`);
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
