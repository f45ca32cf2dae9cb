// Files in localStorage, which is synchronous but holds only whole strings.
//
// A file is some full chunks and a head, with one character for each byte:
//
//   motley2048/1/NAME                   GENERATION,CHUNKS,the bytes after the last full chunk
//   motley2048/1/NAME#GENERATION.INDEX  a full chunk
//
// The head is written last, so a write happens whole or not at all.

/** @typedef {import("./port.js").Bytes} Bytes */
/** @typedef {{ generation: number, chunks: number, tail: string }} Head */

const PREFIX = "motley2048/1/";
const CHUNK = 2048;

/** The names of all the files. */
export function names() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && !key.includes("#"));
  return keys.map((key) => key.slice(PREFIX.length));
}

/**
 * @param {string} name
 * @returns {number | undefined} Nothing, if there is no such file.
 */
export function length(name) {
  const head = readHead(name);
  return head && head.chunks * CHUNK + head.tail.length;
}

/**
 * A value that changes with every write to the file.
 * @param {string} name
 */
export function version(name) {
  return localStorage.getItem(PREFIX + name);
}

/** @param {string} name */
export function read(name) {
  const head = readHead(name);
  if (!head) return undefined;
  // A lost chunk reads as zeros, which the game's own checks will find.
  const chunks = chunkKeys(name, head).map((key) => (localStorage.getItem(key) ?? "").padEnd(CHUNK, "\0"));
  const text = chunks.join("") + head.tail;
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function append(name, bytes) {
  extend(name, readHead(name) ?? { generation: 0, chunks: 0, tail: "" }, bytes);
}

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function replace(name, bytes) {
  const old = readHead(name);
  extend(name, { generation: (old?.generation ?? 0) + 1, chunks: 0, tail: "" }, bytes);
  if (old) removeKeys(chunkKeys(name, old));
}

/** @param {string} name */
export function remove(name) {
  const head = readHead(name);
  if (head) removeKeys([PREFIX + name, ...chunkKeys(name, head)]);
}

/**
 * @param {string} name
 * @param {Head} head
 * @param {Bytes} bytes
 */
function extend(name, { generation, chunks, tail }, bytes) {
  const text = tail + Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const added = Array.from({ length: Math.floor(text.length / CHUNK) }, (_, index) =>
    chunkKey(name, generation, chunks + index),
  );
  try {
    added.forEach((key, index) => localStorage.setItem(key, text.slice(index * CHUNK, (index + 1) * CHUNK)));
    localStorage.setItem(
      PREFIX + name,
      `${generation},${chunks + added.length},${text.slice(added.length * CHUNK)}`,
    );
  } catch (error) {
    removeKeys(added);
    throw error;
  }
}

/**
 * @param {string} name
 * @returns {Head | undefined}
 */
function readHead(name) {
  const text = version(name);
  if (text === null) return undefined;
  // A damaged head reads as a damaged file, which the game sets aside.
  const [counts = "", generation = 0, chunks = 0] = /^(\d{1,15}),(\d{1,4}),/.exec(text) ?? [];
  return { generation: Number(generation), chunks: Number(chunks), tail: text.slice(counts.length) };
}

/**
 * @param {string} name
 * @param {Head} head
 */
function chunkKeys(name, { generation, chunks }) {
  return Array.from({ length: chunks }, (_, index) => chunkKey(name, generation, index));
}

/**
 * @param {string} name
 * @param {number} generation
 * @param {number} index
 */
function chunkKey(name, generation, index) {
  return `${PREFIX}${name}#${generation}.${index}`;
}

/** @param {string[]} keys */
function removeKeys(keys) {
  for (const key of keys) localStorage.removeItem(key);
}

/**
 * What the page needs of the settings before the game runs. Empty if they cannot be read.
 * @returns {{ language?: unknown, skin?: unknown, dark_mode?: unknown }}
 */
export function storedSettings() {
  try {
    return { ...JSON.parse(new TextDecoder().decode(read("settings.json"))) };
  } catch {
    return {};
  }
}
