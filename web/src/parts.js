// Joins the rest of the code to an instance of the first part. See xtask/src/web/split/write.rs.

/**
 * The rest shares the first part's memory and table, and names the functions that it needs by slot.
 * @param {WebAssembly.Exports} first
 * @returns {WebAssembly.Imports}
 */
export function restImports(first) {
  const table = /** @type {WebAssembly.Table} */ (first.table);
  return { first, slot: new Proxy({}, { get: (_, slot) => table.get(Number(slot)) }) };
}

/**
 * Only once, since it writes the first values of the rest's statics.
 * @param {WebAssembly.Instance} rest
 */
export function installRest(rest) {
  /** @type {() => void} */ (rest.exports.install)();
}
