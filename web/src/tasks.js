// Cuts long work into tasks, between which the browser handles input and draws.

const PIECE_BYTES = 2 ** 20;

/**
 * Unlike a timer, a message is not delayed in a hidden tab.
 * @returns {Promise<unknown>}
 */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/**
 * Gives the start and end of each piece of a large copy, in a task of its own. There is at least one.
 * @param {number} length
 * @param {(start: number, end: number) => void} copy
 */
export async function inPieces(length, copy) {
  for (let start = 0; start <= length; start += PIECE_BYTES) {
    if (length > PIECE_BYTES) await nextTask();
    copy(start, Math.min(start + PIECE_BYTES, length));
  }
}
