// `MOTLEY_SLOW=cpu,tasks` slows those parts of the browser, to find the tests that pass only on a quiet machine.

const DELAY_MS = 150;
const CPU_SLOWDOWN = 6;

const WAYS = {
  cpu: (context) =>
    context.on("page", async (page) => {
      const devtools = await context.newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    }),
  frames: (context) => context.addInitScript(delayFrames, DELAY_MS),
  tasks: (context) => context.addInitScript(delayMessages, ["MessagePort", DELAY_MS]),
  workers: (context) => context.addInitScript(delayMessages, ["Worker", 4 * DELAY_MS]),
  network: (_, host) => (host.latencyMs = 4 * DELAY_MS),
};

export async function slowDown(context, host) {
  for (const way of process.env.MOTLEY_SLOW?.split(",") ?? []) {
    if (!WAYS[way]) throw new Error(`MOTLEY_SLOW takes ${Object.keys(WAYS).join(", ")}, not “${way}”`);
    await WAYS[way](context, host);
  }
}

/** Runs in the page. Requests keep their numbers, by which `waitForIdle` goes. */
function delayFrames(ms) {
  const [request, wanted] = [requestAnimationFrame, new Set()];
  let last = 0;
  window.requestAnimationFrame = (callback) => {
    const id = ++last;
    wanted.add(id);
    setTimeout(() => request((time) => wanted.delete(id) && callback(time)), ms);
    return id;
  };
  window.cancelAnimationFrame = (id) => wanted.delete(id);
}

/** Runs in the page. It keeps the real timer, since a test may replace the clock. */
function delayMessages([sender, ms]) {
  const { setTimeout } = window;
  const { postMessage } = window[sender].prototype;
  window[sender].prototype.postMessage = function (...parameters) {
    setTimeout(() => postMessage.apply(this, parameters), ms);
  };
}
