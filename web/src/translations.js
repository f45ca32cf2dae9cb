// Downloads the language in use ahead of the game, and takes the page's own text from it.

import { loadAsset, loadOutdatedAsset } from "./downloads.js";
import { storedSettings } from "./local-files.js";

/** @typedef {"no-webgl" | "no-wasm" | "no-download" | "context-lost" | "crashed"} Problem */

const root = document.documentElement;
/** The build lists each language as its tag, followed by the other tags that it serves. */
const LANGUAGES = (root.dataset.languages ?? "").split(" ").map((tags) => tags.split(","));
/** Fluent sources by tag. The build puts the page's English messages in the page. */
const sources = new Map([["en", root.dataset.messages ?? ""]]);

/** @param {Problem | "loading" | "retry"} id */
export function translate(id) {
  const message = new RegExp(`^page-${id} = (.*)`, "m");
  return [root.lang, "en"].map((tag) => sources.get(tag)?.match(message)?.[1]).find(Boolean) ?? "";
}

/** The game makes its own choice, and asks for another file if this guess was wrong. */
export async function loadLikelyLanguage() {
  const chosen = String(storedSettings().language ?? "");
  const tag = [chosen, ...navigator.languages].map(languageFor).find(Boolean) ?? "en";
  const name = `locales/${tag}.ftl`;
  const bytes = tag === "en" ? undefined : await loadLanguage(name).catch(console.warn);
  if (!bytes) return null;
  root.lang = tag;
  return { name, bytes: new Uint8Array(bytes) };
}

/**
 * Offline after an update, the last release's file is better than none.
 * @param {string} name The asset's.
 */
export async function loadLanguage(name) {
  const bytes = await loadAsset(name).catch(() => loadOutdatedAsset(name));
  sources.set(name.replace(/^locales\/|\.ftl$/g, ""), new TextDecoder().decode(bytes));
  return bytes;
}

/** @param {string} wanted */
function languageFor(wanted) {
  const [language = "", ...rest] = wanted.split("-");
  const candidates = [...rest.slice(0, 2).map((subtag) => `${language}-${subtag}`), language];
  return candidates.map((tag) => LANGUAGES.find((tags) => tags.includes(tag))?.[0]).find(Boolean);
}
