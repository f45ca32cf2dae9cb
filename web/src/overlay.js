// The overlay that is shown while the game loads, or when it cannot run.

import { overlay, problem, progress, retry, gameElement } from "./dom.js";
import { storedSettings } from "./local-files.js";
import { translate } from "./translations.js";

const BACKGROUND_KEY = "motley2048/background";

/** The game's first frame may start to wait for the rest of its code, before the game is shown. */
let isWaiting = false;

labelProgress();
showLastBackground();
retry.addEventListener("click", () => location.reload());

export function labelProgress() {
  progress.setAttribute("aria-label", translate("loading"));
}

/** @param {number} fraction */
export function showProgress(fraction) {
  progress.value = fraction;
}

/**
 * Shows the progress over the game, which is waiting for the rest of its code.
 * @param {Promise<void>} loading
 */
export async function showProgressUntil(loading) {
  [isWaiting, progress.hidden] = [true, false];
  await loading.finally(() => ([isWaiting, progress.hidden] = [false, true]));
}

/** @param {import("./translations.js").Problem} what */
export function showProblem(what) {
  problem.textContent = translate(what);
  retry.textContent = translate("retry");
  retry.hidden = false;
  progress.hidden = true;
  overlay.classList.add("problem");
  overlay.hidden = false;
  gameElement.hidden = true;
}

export function showGame() {
  problem.textContent = "";
  progress.hidden = !isWaiting;
  overlay.hidden = true;
  gameElement.hidden = false;
  gameElement.focus();
}

/**
 * Keeps the skin's background for the next visit's overlay.
 * @param {string} color
 * @param {boolean} dark
 */
export function rememberBackground(color, dark) {
  try {
    localStorage.setItem(BACKGROUND_KEY, `${color} ${dark ? "#ffffff" : "#000000"}`);
  } catch {
    // Storage is full or blocked.
  }
}

/** The style sheet has the colours of the site's own skin, in the system's mode. */
function showLastBackground() {
  const { skin = "default", dark_mode = "system" } = storedSettings();
  if (skin === (document.documentElement.dataset.skin || "default") && dark_mode === "system") return;
  const [page, ink] = localStorage.getItem(BACKGROUND_KEY)?.split(" ") ?? [];
  if (!ink) return;
  const colors = { page, ink, track: `${ink}22`, board: `${ink}14`, cell: `${ink}14` };
  for (const [name, color] of Object.entries(colors)) {
    document.documentElement.style.setProperty(`--${name}`, color ?? "");
  }
}
