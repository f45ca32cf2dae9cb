// Downloads files of a known length, and the assets that the game loads on demand.

import { errorMessage } from "./bridge.js";

/** The download of an asset or a skin fails when no byte has arrived for this long. */
const STALL_MS = 10_000;

/** The build lists each asset as `NAME,FILE,LENGTH`. Its file is named by its contents. */
const ASSETS = (document.documentElement.dataset.assets ?? "").split(" ").map((entry) => {
  const [name, file = "", length] = entry.split(",");
  return { name, url: new URL(file, location.href).href, length: Number(length) };
});

/** The skin of a site that was built with `--skin`. The build gives its id and its length. */
export async function downloadPublishedSkin() {
  const { skin: name, skinBytes } = document.documentElement.dataset;
  if (!name) return undefined;
  const url = new URL("skin.zip", import.meta.url).href;
  return { name, bytes: new Uint8Array(await download({ url, length: Number(skinBytes) }, {}, () => {})) };
}

/**
 * @param {string} name
 * @param {Promise<ArrayBuffer>} loading
 * @returns {Promise<import("./port.js").GameEvent>}
 */
export async function assetEvent(name, loading) {
  const result = await loading.then(
    (bytes) => ({ Ok: new Uint8Array(bytes) }),
    (error) => ({ Err: errorMessage(error) }),
  );
  return { type: "assetFetched", data: { name, result } };
}

/**
 * Assets are cached for use offline, and stay cached across releases that do not change them.
 * @param {string} name
 */
export async function loadAsset(name) {
  const asset = ASSETS.find((candidate) => candidate.name === name);
  if (!asset) throw new Error(`there is no asset called ${name}`);
  const cache = await openCache().catch(() => undefined);
  const cached = await cache?.match(asset.url);
  if (cached) return cached.arrayBuffer();

  const watch = new StallWatch();
  // In the HTTP cache, a retry would wait for the stalled request or get its bad response.
  /** @type {RequestInit} */
  const options = { signal: watch.signal, cache: cache ? "no-store" : "no-cache" };
  const bytes = await download(asset, options, () => watch.restart()).finally(() => watch.end());
  if (cache) await store(cache, asset.url, bytes).catch(console.warn);
  return bytes;
}

/**
 * The cached copy that an earlier release had, whose file differs only in its hash.
 * @param {string} name
 */
export async function loadOutdatedAsset(name) {
  const unhashed = (/** @type {string} */ url) => url.replace(/-\w+(\.\w+)$/, "$1");
  const wanted = unhashed(ASSETS.find((candidate) => candidate.name === name)?.url ?? "");
  const cache = await openCache();
  const key = (await cache.keys()).find(({ url }) => unhashed(url) === wanted);
  const cached = key && (await cache.match(key));
  if (!cached) throw new Error(`${name} could not be downloaded`);
  return cached.arrayBuffer();
}

/** Fails without HTTPS, and where storage is blocked. */
async function openCache() {
  // Other copies of the site may share this origin.
  return caches.open(`motley2048 coach ${new URL("./", location.href)}`);
}

/**
 * Also deletes the assets of older releases.
 * @param {Cache} cache
 * @param {string} url
 * @param {ArrayBuffer} bytes
 */
async function store(cache, url, bytes) {
  const outdated = (await cache.keys()).filter((key) => ASSETS.every((asset) => asset.url !== key.url));
  await Promise.all(outdated.map((key) => cache.delete(key)));
  await cache.put(url, new Response(bytes));
}

/**
 * @param {{ url: string, length: number }} file
 * @param {RequestInit} options
 * @param {(received: number) => void} onProgress
 */
async function download({ url, length }, options, onProgress) {
  return readBody(new Response(checkedBody(await fetch(url, options), length, onProgress)), () => {});
}

/**
 * The length comes from the build, since a host that compresses sends only the compressed length.
 * It detects a cut download, and an error page that is sent with status 200.
 * @param {Response} response
 * @param {number} length
 * @param {(received: number) => void} onProgress
 * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
 */
export function checkedBody(response, length, onProgress) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onProgress((received += chunk.length));
      output.enqueue(chunk);
    },
    flush() {
      if (received !== length) throw new Error(`got ${received} of ${length} bytes`);
    },
  });
  return bodyOf(response).pipeThrough(counter);
}

/**
 * @param {Response} response
 * @param {(length: number) => void} onChunk
 */
export async function readBody(response, onChunk) {
  const reader = bodyOf(response).getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onChunk(read.value.length);
  }
  return new Blob(chunks).arrayBuffer();
}

/** @param {Response} response */
function bodyOf(response) {
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  return response.body;
}

/** Cancels the requests that have its signal, unless it is restarted in time. */
export class StallWatch {
  #controller = new AbortController();
  #timer = 0;
  signal = this.#controller.signal;

  constructor() {
    this.restart();
  }

  restart() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#controller.abort(new Error("the download stalled")), STALL_MS);
  }

  /** Also cancels what is still under way. */
  end() {
    clearTimeout(this.#timer);
    this.#controller.abort();
  }
}
