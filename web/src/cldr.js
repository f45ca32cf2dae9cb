// Numbers, dates, word boundaries and composed text from the browser's locale data, as src/cldr describes them.

/** @typedef {{ locale: string, value: string }} Formatting */

/** @param {Formatting} request */
export function formatNumber({ locale, value }) {
  return BigInt(value).toLocaleString(`${locale}-u-nu-latn`);
}

/** @param {Formatting} request The value is an ISO 8601 date. */
export function formatDate({ locale, value }) {
  const options = /** @type {const} */ ({ dateStyle: "medium", timeZone: "UTC" });
  return new Date(value).toLocaleDateString(`${locale}-u-ca-gregory-nu-latn`, options);
}

/**
 * In bytes of UTF-8.
 * @param {string} text
 */
export function wordBoundaries(text) {
  const encoder = new TextEncoder();
  const words = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text);
  let end = 0;
  return Array.from(words, ({ segment }) => (end += encoder.encode(segment).length));
}

/** @param {string} text */
export function composed(text) {
  return text.normalize();
}
