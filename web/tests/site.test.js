// The size of what the build wrote, and its icons.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { PNG } from "pngjs";

import { drawIcon, iconFile, ICONS } from "../tools/icons.js";
import { readSite } from "./support/host.js";
import { PHONE, saveData, scenario } from "./support/scenario.js";

const FIRST_LOAD_BUDGET = 1_000_000;
/** Chrome compiles no larger module synchronously, as it must when the game cannot wait for the rest. */
const MAX_BLOCKING_COMPILE = 8_000_000;
const site = readSite();
const named = (ending) => [...site].find(([name]) => name.endsWith(ending))[1];

scenario("all that the first move waits for is within 1 MB, gzipped", PHONE, async ({ newTab, host, t }) => {
  if (process.env.MOTLEY_DEBUG_SITE) return t.skip("this is a debug build");
  const player = await newTab();
  // Otherwise the rest follows by itself.
  await player.page.addInitScript(saveData);
  await player.visit("?seed=1");
  await player.swipe("LD");
  assert.equal((await player.status()).moves, 2);

  const gzipped = (name) => gzipSync(site.get(name)).length;
  const language = Math.max(...[...site.keys()].filter((name) => name.startsWith("locales/")).map(gzipped));
  const fetched = new Set([...host.served, "manifest.webmanifest"]);
  const total = [...fetched].map(gzipped).reduce((sum, size) => sum + size, language);
  t.diagnostic(`${total} bytes gzipped; the rest of the code is ${gzipSync(named("rest.wasm")).length}`);
  assert.ok(total <= FIRST_LOAD_BUDGET, `${total} bytes; try \`cargo xtask web --record\``);
  assert.ok(named("rest.wasm").length < MAX_BLOCKING_COMPILE);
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
