// The parameters in the page's URL. The game validates them.

const PARAMETERS = ["seed", "size", "mode", "skin"];

/** Reads the link and removes it from the URL, so that a reload resumes the game. */
export function takeLink() {
  const address = new URL(location.href);
  /** @type {Record<string, string>} */
  const link = {};
  for (const name of PARAMETERS) {
    const value = address.searchParams.get(name);
    if (value === null) continue;
    link[name] = value;
    address.searchParams.delete(name);
  }
  if (address.hash.length > 1) link.code = address.hash.slice(1);
  address.hash = "";
  if (address.href !== location.href) history.replaceState(null, "", address);
  link.site = address.origin + address.pathname;
  return link;
}

/**
 * Unlike a change of `location.hash`, this adds no step to the history and fires no event.
 * @param {string} fragment
 */
export function setFragment(fragment) {
  const address = new URL(location.href);
  address.hash = fragment;
  history.replaceState(null, "", address);
}

/**
 * A link that differs only after the `#` does not load the page again.
 * @param {import("./game.js").Game} game
 */
export function listenForLinks(game) {
  addEventListener("hashchange", () => {
    const text = game.running && takeLink().code;
    if (text) game.send({ type: "pasted", data: text });
  });
}
