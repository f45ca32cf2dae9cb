// Carries messages between the page and the wasm, as JSON with byte arrays attached.
// The other half is src/platform/web/bridge.rs.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Bridge {
  /** @type {(type: string, data: unknown) => unknown} */
  #handle;
  /** @type {() => WebAssembly.Memory} */
  #memory;
  /**
   * The last value passed to the wasm: its JSON, then each byte array in it.
   * @type {Uint8Array[]}
   */
  #buffers = [];

  /**
   * @param {() => WebAssembly.Memory} memory
   * @param {(type: string, data: unknown) => unknown} handle Returns the reply to a message, or throws.
   */
  constructor(memory, handle) {
    this.#memory = memory;
    this.#handle = handle;
  }

  /** The wasm's `motley` imports. */
  imports = {
    /** @type {(address: number, length: number) => void} */
    send_message: (address, length) => {
      const { type, data } = JSON.parse(decoder.decode(this.#view(address, length)), (_, value) =>
        value?.address === undefined ? value : this.#view(value.address, value.length).slice(),
      );
      try {
        this.setValue({ Ok: this.#handle(type, data) ?? null });
      } catch (error) {
        this.setValue({ Err: errorMessage(error) });
      }
    },
    buffer_count: () => this.#buffers.length,
    /** @type {(index: number) => number} */
    buffer_length: (index) => this.#buffers[index]?.length ?? 0,
    /** @type {(index: number, address: number) => void} */
    copy_buffer: (index, address) => {
      const buffer = this.#buffers[index];
      if (buffer) this.#view(address, buffer.length).set(buffer);
    },
  };

  /**
   * Encodes a value for the wasm to read.
   * @param {unknown} value
   */
  setValue(value) {
    this.#buffers = encode(value);
  }

  /** @param {Uint8Array} bytes */
  setBytes(bytes) {
    this.#buffers = [bytes];
  }

  /**
   * @param {number} address
   * @param {number} length
   */
  #view(address, length) {
    // Addresses above 2 GiB arrive as negative numbers.
    return new Uint8Array(this.#memory().buffer, address >>> 0, length);
  }
}

/**
 * Its JSON, then each byte array in it.
 * @param {unknown} value
 * @returns {[Uint8Array, ...Uint8Array[]]}
 */
export function encode(value) {
  /** @type {Uint8Array[]} */
  const attachments = [];
  const json = JSON.stringify(value, (_, part) => {
    if (part instanceof Uint8Array) return attachments.push(part) - 1;
    // A lone surrogate is valid in a JavaScript string, but not in a Rust one.
    return typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part;
  });
  return [encoder.encode(json), ...attachments];
}

/** @param {unknown} error */
export function errorMessage(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}
