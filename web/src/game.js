// Runs the wasm: sends it events, and schedules its frames.

import { Bridge, encode } from "./bridge.js";
import { DownloadError } from "./code.js";
import { showGame, showProblem } from "./overlay.js";
import { canvas } from "./dom.js";
import { environment } from "./environment.js";
import { imageImports } from "./images.js";
import { attach } from "./miniquad.js";
import { inPieces, nextTask } from "./tasks.js";
import { miniquadImports } from "./webgl.js";

/** @typedef {import("./port.js").GameEvent} GameEvent */
/** @typedef {import("./port.js").Exports} Exports */

/** The name under which the game asks for the rest of its code, as if it were an asset. */
export const REST_OF_CODE = "code";

export class Game {
  /**
   * Absent before the start, and after a crash.
   * @type {Exports | undefined}
   */
  #wasm;
  /** @type {import("./port.js").Handlers} */
  #handlers = {};
  #bridge = new Bridge(
    () => /** @type {Exports} */ (this.#wasm).memory,
    (type, data) => {
      const handler = this.#handlers[type];
      if (!handler) throw new Error(`the page has no handler for ${type}`);
      return handler(data);
    },
  );
  /**
   * Queued calls into the wasm. The first is running.
   * @type {((wasm: Exports) => void)[]}
   */
  #calls = [];
  #started = false;
  #contextLost = false;
  #frameRequest = 0;
  #frameTimer = 0;
  /** Schedules jobs. Browsers throttle timers but not messages, and frames and input run between them. */
  #work = new MessageChannel();
  #filesSent = Promise.resolve();
  #status = "null";
  /** @type {import("./port.js").DownloadRead | undefined} */
  #downloadRead;

  /** @param {import("./code.js").Code} code */
  constructor(code) {
    this.code = code;
  }

  /** Whether the player can see the game. */
  get running() {
    return this.#wasm !== undefined && !this.#contextLost;
  }

  /**
   * Makes the wasm ready to `start`.
   * @param {WebGLRenderingContext} gl
   * @param {import("./port.js").Handlers} handlers
   */
  async load(gl, handlers) {
    this.#handlers = {
      ...handlers,
      nextFrame: () => this.requestFrame(),
      frameAfter: (ms) => void (this.#frameTimer = setTimeout(() => this.requestFrame(), ms)),
      work: () => this.#work.port2.postMessage(null),
      downloadRead: (reply) => void (this.#downloadRead = reply),
      status: (line) => void (this.#status = line),
    };
    const env = miniquadImports();
    const images = imageImports(
      () => /** @type {Exports} */ (this.#wasm).memory,
      this.#bridge,
      (call) => this.#call(call),
    );
    this.#wasm = await this.code.instantiate({ env, motley: this.#bridge.imports, motley_images: images });
    attach(this.#wasm, gl);
  }

  /** Runs the game up to its first frame. */
  start() {
    this.#started = true;
    this.#work.port1.onmessage = () => this.#call((wasm) => wasm.motley_work());
    canvas.addEventListener("webglcontextlost", (event) => this.#loseContext(event));
    canvas.addEventListener("webglcontextrestored", () => this.#restoreContext());
    const data = { name: REST_OF_CODE, result: { Ok: new Uint8Array() } };
    if (!this.code.hasRest) this.code.restInstalled.then(() => this.send({ type: "assetFetched", data }));
    this.#call((wasm) => wasm.main());
    this.updateEnvironment();
    if (this.running) showGame();
  }

  /**
   * The game handles the event synchronously, so a move is stored before the DOM event returns.
   * @param {GameEvent} event
   */
  send(event) {
    if (!this.#started) return;
    this.#callWith(event, (wasm) => wasm.motley_handle(false));
    this.requestFrame();
  }

  /** @param {Promise<GameEvent | undefined>} reply */
  sendWhenDone(reply) {
    reply.then((event) => {
      if (event?.type === "files") this.#filesSent = this.#filesSent.then(() => this.#sendInPieces(event));
      else if (event) this.send(event);
    });
  }

  /**
   * Frames and input run between the pieces.
   * @param {GameEvent} event
   */
  async #sendInPieces(event) {
    const [json, ...files] = encode(event);
    for (const [index, file] of files.entries()) {
      await inPieces(file.length, (start, end) =>
        this.#call((wasm) => {
          this.#bridge.setBytes(file.subarray(start, end));
          wasm.motley_hold(index, file.length);
        }),
      );
      await nextTask();
    }
    this.#call((wasm) => {
      this.#bridge.setBytes(json);
      wasm.motley_handle(true);
    });
    this.requestFrame();
  }

  /**
   * @param {number} id From the request to flush.
   * @param {string | undefined} failure
   */
  reportFlush(id, failure) {
    this.#callWith([id, failure ?? null], (wasm) => wasm.motley_flushed());
  }

  /**
   * @param {number} id From the order to paint.
   * @param {unknown} outcome
   */
  reportPainted(id, outcome) {
    this.#callWith([id, outcome], (wasm) => wasm.motley_painted());
  }

  requestFrame() {
    this.#frameRequest ||= requestAnimationFrame(() => this.drawNow());
  }

  /** A frame also performs the game's effects, and browsers allow some of those only during an input event. */
  drawNow() {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    clearTimeout(this.#frameTimer);
    if (!this.#contextLost) this.#call((wasm) => wasm.frame());
  }

  /** Follows a change of the window or of the system's preferences. */
  updateEnvironment() {
    const data = environment();
    this.send({ type: "environment", data });
    const { width, height } = data;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#call((wasm) => wasm.resize(width, height));
    }
    // A resized canvas is blank until it is drawn.
    this.drawNow();
  }

  /**
   * Asks what a skin's files amount to. Not for use while the game is handling something.
   * @param {import("./port.js").NamedFile[]} files
   */
  readDownload(files) {
    this.#callWith(files, (wasm) => wasm.motley_read_download());
    const reply = this.#downloadRead;
    this.#downloadRead = undefined;
    if (!reply) throw new Error("the game has stopped");
    return reply;
  }

  status() {
    this.#call((wasm) => wasm.motley_status());
    return JSON.parse(this.#status);
  }

  /**
   * Leaves a value for the wasm to read, right before the call.
   * @param {unknown} value
   * @param {(wasm: Exports) => void} call
   */
  #callWith(value, call) {
    this.#call((wasm) => {
      this.#bridge.setValue(value);
      call(wasm);
    });
  }

  /**
   * Handling a message can fire a DOM event synchronously, as moving the focus does. The wasm is
   * not reentrant, so that event's call is queued until the first returns.
   * @param {(wasm: Exports) => void} call
   */
  #call(call) {
    if (!this.#wasm || this.#calls.push(call) > 1) return;
    try {
      for (const next of this.#calls) next(this.#wasm);
    } catch (error) {
      console.error(error);
      this.#wasm = undefined;
      showProblem(error instanceof DownloadError ? "no-download" : "crashed");
    }
    this.#calls = [];
  }

  /** @param {Event} event */
  #loseContext(event) {
    event.preventDefault(); // Asks the browser to restore it.
    this.#contextLost = true;
    this.send({ type: "paused" });
    if (this.#wasm) showProblem("context-lost");
  }

  #restoreContext() {
    this.#contextLost = false;
    this.#call((wasm) => wasm.motley_reset_renderer());
    this.drawNow();
    if (this.running) showGame();
  }
}
