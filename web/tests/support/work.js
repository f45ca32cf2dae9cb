// Lets `waitForIdle` see work that asks for no frame until it ends.

/** Runs in the page, as an init script. It counts the posted tasks, and each worker's open requests. */
export function watchWork() {
  const open = new Map();
  const count = (owner, change) => {
    const left = (open.get(owner) ?? 0) + change;
    if (left > 0) open.set(owner, left);
    else open.delete(owner);
  };
  window.isWorking = () => open.size > 0;

  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      const post = this.port2.postMessage.bind(this.port2);
      this.port2.postMessage = (data) => (count(this, 1), post(data));
      this.port1.addEventListener("message", () => count(this, -1));
    }
  };

  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => data.fetchAsset || count(this, -1));
    }

    postMessage(data, transfer) {
      // The paint worker does not answer the message that brings its code.
      if (!(data[0] instanceof WebAssembly.Module)) count(this, 1);
      super.postMessage(data, transfer);
    }

    terminate() {
      open.delete(this);
      super.terminate();
    }
  };
}
