// Passes the wasm's image requests to a worker, one at a time, and hands back the answers.
// The wasm's half is src/platform/web/codec.rs.

import { inPieces } from "./tasks.js";

/** @typedef {import("./port.js").Exports} Exports */
/** @typedef {import("./image-worker.js").ImageAnswer} ImageAnswer */

const OUTCOMES = ["done", "damaged", "failed"];
/** An idle worker is stopped, which frees its memory. */
const IDLE_MS = 2000;

/**
 * The wasm's `motley_images` imports.
 * @param {() => WebAssembly.Memory} memory
 * @param {import("./bridge.js").Bridge} bridge
 * @param {(call: (wasm: Exports) => void) => void} callWasm
 */
export function imageImports(memory, bridge, callWasm) {
  /** @type {Worker | undefined} */
  let worker;
  let idleTimer = 0;

  /** @type {(address: number, length: number) => Uint8Array<ArrayBuffer>} */
  const view = (address, length) => new Uint8Array(memory().buffer, address >>> 0, length);

  function startWorker() {
    const started = new Worker(new URL("./image-worker.js", import.meta.url));
    started.onmessage = ({ data }) => deliver(data);
    started.onerror = (event) => {
      // The next request tries a new one.
      stopWorker();
      deliver({ outcome: "failed", message: event.message ?? "the browser could not load the image worker" });
    };
    return started;
  }

  function stopWorker() {
    worker?.terminate();
    worker = undefined;
  }

  /** @param {ImageAnswer} result */
  async function deliver(result) {
    const bytes = result.outcome === "done" ? result.bytes : new TextEncoder().encode(result.message);
    await inPieces(bytes.length, (start, end) =>
      callWasm((wasm) => {
        bridge.setBytes(bytes.subarray(start, end));
        wasm.motley_image_piece(bytes.length);
      }),
    );
    idleTimer = setTimeout(stopWorker, IDLE_MS);
    callWasm((wasm) => wasm.motley_image_answered(OUTCOMES.indexOf(result.outcome)));
  }

  return {
    /** @type {(json: number, jsonLength: number, address: number, length: number) => Promise<void>} */
    async post(json, jsonLength, address, length) {
      clearTimeout(idleTimer);
      const request = JSON.parse(new TextDecoder().decode(view(json, jsonLength)));
      const bytes = new Uint8Array(length);
      await inPieces(length, (start, end) => bytes.set(view(address + start, end - start), start));
      worker ??= startWorker();
      worker.postMessage({ request, bytes }, [bytes.buffer]);
    },
  };
}
