// Cuts long work into tasks, between which the browser handles input and draws.

/**
 * Unlike a timer, a message is not delayed in a hidden tab.
 * @returns {Promise<unknown>}
 */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
