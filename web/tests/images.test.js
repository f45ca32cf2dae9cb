// The browser as the game's image codec.

import assert from "node:assert/strict";

import { PNG } from "pngjs";

import { eventually, LAPTOP, scenario } from "./support/scenario.js";

const RED = [220, 40, 41];
const BLUE = [40, 40, 220];
/** 64 pixels square, all `RED`. No browser can encode one. */
const AVIF = Buffer.from(
  "AAAAIGZ0eXBhdmlmAAAAAGF2aWZtaWYxbWlhZk1BMUEAAADrbWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAcGljdAAAAAAAAAAAAAAAAAAAAAAOcGl0" +
    "bQAAAAAAAQAAAB5pbG9jAAAAAEQAAAEAAQAAAAEAAAETAAAAJgAAAChpaW5mAAAAAAABAAAAGmluZmUCAAAAAAEAAGF2MDFDb2xvcgAAAABqaXBy" +
    "cAAAAEtpcGNvAAAAFGlzcGUAAAAAAAAAQAAAAEAAAAAQcGl4aQAAAAADCAgIAAAADGF2MUOBIAAAAAAAE2NvbHJuY2x4AAEADQAGgAAAABdpcG1h" +
    "AAAAAAAAAAEAAQQBAoMEAAAALm1kYXQSAAoJOBV//YQENBpAMhcQAAC0UbTz5MwRkB9cbV9E0HkGCGYGVA==",
  "base64",
);
/** A game on the board 2,4,8,16/32,64,128,256/0,0,0,0/0,0,0,0. */
const CODE = "M2048CYAQIAAAAEAQEAYEAUDAOCAAAAAAAAAAAAAAAAAMKBQA4";

async function openBoard(open) {
  const player = await open(`#${CODE}`);
  await player.button("Play from the start").click();
  return player;
}

/** Blue, with a red top left quarter. */
async function jpeg(page, width, height, colorSpace = "srgb") {
  const bytes = await page.evaluate(
    async ([size, space, red, blue]) => {
      const context = new OffscreenCanvas(...size).getContext("2d", { colorSpace: space });
      context.fillStyle = `rgb(${blue})`;
      context.fillRect(0, 0, ...size);
      context.fillStyle = `rgb(${red})`;
      context.fillRect(0, 0, size[0] / 2, size[1] / 2);
      const file = await context.canvas.convertToBlob({ type: "image/jpeg", quality: 1 });
      return [...new Uint8Array(await file.arrayBuffer())];
    },
    [[width, height], colorSpace, RED, BLUE],
  );
  return Buffer.from(bytes);
}

function withOrientation(file, orientation) {
  const exif = `ffe100224578696600004d4d002a0000000800010112000300000001000${orientation}000000000000`;
  return Buffer.concat([file.subarray(0, 2), Buffer.from(exif, "hex"), file.subarray(2)]);
}

function png(color, gamma) {
  const picture = Object.assign(new PNG({ width: 16, height: 16 }), { gamma });
  picture.data.fill(Buffer.from([...color, 255]));
  return PNG.sync.write(picture);
}

/** Each check is a cell's index, a point in it as fractions, and the colour there within 3. */
async function showsInCells(player, checks) {
  await player.waitForAnnouncement(/Installed/);
  await player.page.keyboard.press("Escape");
  await eventually(async () => {
    const screen = await player.screenshot();
    for (const [index, [across, down], wanted] of checks) {
      const { x, y, width, height } = await player.board.getByRole("cell").nth(index).boundingBox();
      const at = 4 * (Math.round(y + down * height) * screen.width + Math.round(x + across * width));
      const found = [...screen.data.subarray(at, at + 3)];
      const isNear = found.every((level, channel) => Math.abs(level - wanted[channel]) <= 3);
      assert.ok(isNear, `cell ${index} is ${found}, not ${wanted}`);
    }
  });
}

scenario("pictures keep their colours, and one that is cut short is left out", LAPTOP, async ({ open }) => {
  const player = await openBoard(open);
  const plain = await jpeg(player.page, 96, 96);
  const onePixelBmp =
    "424d3a0000000000000036000000280000000100000001000000010018" + "00".repeat(25) + "2928dc00";
  await player.drop({
    "a.jpg": await jpeg(player.page, 64, 64, "display-p3"),
    "b.jpg": await jpeg(player.page, 1600, 1600, "display-p3"),
    "c.jpg": Buffer.concat([plain.subarray(0, -2), Buffer.from("a phone's own data")]),
    "d.jpg": plain.subarray(0, -60),
    "e.png": png([55, 55, 55], 1),
    "f.bmp": Buffer.from(onePixelBmp, "hex"),
    "g.avif": AVIF,
  });
  const colors = [RED, RED, RED, [128, 128, 128], RED, RED];
  await showsInCells(
    player,
    colors.map((color, index) => [index, [0.25, 0.25], color]),
  );
});

scenario("a photo is turned upright in each of the eight ways", LAPTOP, async ({ open }) => {
  const player = await openBoard(open);
  // Nearly square, so that the quarters show wherever the tile's crop falls.
  const stored = await jpeg(player.page, 72, 64);
  const ways = [1, 2, 3, 4, 5, 6, 7, 8];
  await player.drop(
    Object.fromEntries(ways.map((way) => [`photo-${way}.jpg`, withOrientation(stored, way)])),
  );
  // Clockwise from the top left, as are the red corners of orientations 1 to 4, and 5 to 8.
  const corners = [
    [0.15, 0.2],
    [0.85, 0.2],
    [0.85, 0.65],
    [0.15, 0.65],
  ];
  await showsInCells(
    player,
    ways.flatMap((_, index) => corners.map((at, corner) => [index, at, corner === index % 4 ? RED : BLUE])),
  );
});

// The gallery asks for a CJK font, and does without it.
const OFFLINE = { ...LAPTOP, serviceWorkers: "allow", expectedErrors: [/Failed to load resource/] };

scenario("pictures are drawn offline", OFFLINE, async ({ open, host }) => {
  const player = await openBoard(open);
  await player.waitUntilKept();
  await host.close();
  await player.drop({ "red.png": png(RED) });
  await showsInCells(player, [[0, [0.25, 0.25], RED]]);
});
