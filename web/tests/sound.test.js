// What reaches the page's audio output.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { recordOutput } from "./support/audio.js";
import { eventually, PHONE, scenario } from "./support/scenario.js";

const TONES = ["tone.mp3", "tone.ogg", "tone.m4a", "fragmented.m4a", "tone.wav"];
const SAMPLE_HERTZ = 523;

/** Waits for a sound of this pitch and for the device to close after it, and returns its peak. */
async function hears({ page }, hertz) {
  await eventually(async () => assert.ok(await page.evaluate("window.heard && audio.state === 'suspended'")));
  const heard = await page.evaluate("[heard, (heard = undefined)][0]");
  assert.ok(Math.abs(heard.hertz / hertz - 1) < 0.03, `${heard.hertz} Hz`);
  return heard.peak;
}

scenario(
  "sound starts off, plays every format, and closes the device at rest",
  PHONE,
  async ({ context, open }) => {
    await context.addInitScript(recordOutput);
    const player = await open("?seed=2");
    const read = (name) => [name, readFileSync(new URL(`../../tests/sound/files/${name}`, import.meta.url))];
    await player.drop({
      "talk.toml": `[tiles."4..64"]\nsound = ${JSON.stringify(TONES)}`,
      ...Object.fromEntries(TONES.map(read)),
    });
    await player.waitForAnnouncement("talk");
    await player.keys("L");
    assert.equal(await player.page.evaluate("window.audio"), undefined);

    await player.choose("Menu", "Settings");
    await player.tap(player.control("switch", "Play sounds"));
    await hears(player, SAMPLE_HERTZ);
    await player.choose("Back", "Back");
    // This makes a 4.
    await player.swipe("L");
    // The tone is at half of full scale, and the usual volume halves that.
    assert.ok(Math.abs((await hears(player, 1000)) - 0.25) < 0.08);
    const lengths = await player.page.evaluate("Promise.all(decoded)");
    // None of the game's own sounds is of the tones' length.
    assert.equal(
      lengths.filter((seconds) => seconds > 0.29 && seconds < 0.36).length,
      TONES.length,
      `${lengths}`,
    );
  },
);
