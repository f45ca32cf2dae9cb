// The element that holds the scrolling part of a page. It clips what is out of sight, and screen
// readers can scroll it. Fingers, wheels and keys scroll the game itself, and this follows.

import { place } from "./dom.js";

export const scroller = Object.assign(document.createElement("div"), { id: "scroller", tabIndex: -1 });

/** The position that the game last gave it. Any other came from a screen reader. */
let scrollTop = 0;

/** @param {import("./port.js").ScrollDescription} scroll */
export function showScroll({ viewport, offset, maxOffset }) {
  place(scroller, viewport);
  scroller.style.setProperty("--content-height", `${(viewport.h + maxOffset) / devicePixelRatio}px`);
  // Scrolling forces a layout, which is slow for a page that has just opened.
  if (offset === 0 && scrollTop === 0) return;
  scroller.scrollTop = offset / devicePixelRatio;
  scrollTop = scroller.scrollTop;
}

/**
 * Converts a rectangle in the window to one in the scrolled content.
 * @param {import("./port.js").Rect} rect
 * @param {import("./port.js").ScrollDescription} scroll
 */
export function inContent(rect, { viewport, offset }) {
  return { ...rect, x: rect.x - viewport.x, y: rect.y - viewport.y + offset };
}

/** @param {import("./game.js").Game} game */
export function listenToScrolling(game) {
  scroller.addEventListener("scroll", () => {
    if (scroller.scrollTop === scrollTop) return;
    scrollTop = scroller.scrollTop;
    game.send({ type: "scrollTo", data: scrollTop * devicePixelRatio });
  });
}
