// Text whose glyphs are in none of the game's fonts, drawn with the browser's.

/** A line larger than this is not drawn: some browsers have no larger canvas. */
const MAX_SIDE = 16_384;
const MAX_AREA = 4096 * 4096;

/** A worker has no document. */
const scratch = globalThis.document?.createElement("canvas") ?? new OffscreenCanvas(1, 1);

/** @param {import("./port.js").Line} line */
export function drawLine({ text, size, bold, color, lang }) {
  const context = scratch.getContext("2d", { willReadFrequently: true });
  if (!context) return null;
  Object.assign(scratch, { lang });
  Object.assign(context, { lang });
  const font = `${bold ? 700 : 400} ${size}px system-ui, sans-serif`;
  context.font = font;
  const ink = context.measureText(text);
  // Measures of emoji and of slanted glyphs fall a little short.
  const margin = Math.ceil(size / 8) + 1;
  const x = Math.ceil(Math.max(0, ink.actualBoundingBoxLeft)) + margin;
  const y = Math.ceil(Math.max(0, ink.actualBoundingBoxAscent)) + margin;
  const width = x + Math.ceil(Math.max(0, ink.actualBoundingBoxRight)) + margin;
  const height = y + Math.ceil(Math.max(0, ink.actualBoundingBoxDescent)) + margin;
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_AREA) return null;

  // Sizing a canvas clears it, and its font.
  Object.assign(scratch, { width, height });
  Object.assign(context, { lang, font, fillStyle: color });
  context.fillText(text, x, y);
  const bytes = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return { width, height, origin: [x, y], advance: ink.width, bytes };
}
