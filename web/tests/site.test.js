// What the build wrote, without running the game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { PNG } from "pngjs";

import { drawIcon, iconFile, ICONS } from "../tools/icons.js";
import { readSite } from "./support/host.js";
import { scenario } from "./support/scenario.js";

const FIRST_LOAD_BUDGET = 3_000_000;
const site = readSite();
const named = (ending) => [...site].find(([name]) => name.endsWith(ending))[1];

test("all that the first move waits for is within 3 MB, gzipped", (t) => {
  if (process.env.MOTLEY_DEBUG_SITE) return t.skip("this is a debug build");
  const sizes = (isCounted) =>
    [...site].filter(([name]) => isCounted(name)).map(([, bytes]) => gzipSync(bytes).length);
  const language = Math.max(...sizes((name) => name.startsWith("locales/")));
  const files = sizes((name) => !/^(coach-|fonts-|locales|LICENSES|icons.*png)/.test(name));
  const total = files.reduce((sum, size) => sum + size, language);
  t.diagnostic(`${total} bytes gzipped; the wasm is ${named(".wasm").length} bytes before that`);
  assert.ok(total <= FIRST_LOAD_BUDGET, `${total} bytes`);
});

scenario("the icons are those of assets/icon; if not, `npm run icons`", {}, async ({ newTab }) => {
  const { page } = await newTab();
  for (const icon of ICONS) {
    const [kept, fresh] = [readFileSync(iconFile(icon.name)), await drawIcon(page, icon)].map(
      (png) => PNG.sync.read(png).data,
    );
    // Versions of Chromium smooth edges a little differently.
    const different = kept.filter((value, index) => Math.abs(value - fresh[index]) > 24).length;
    assert.ok(kept.length === fresh.length && different < kept.length / 200, icon.name);
  }
});
