// Rules files in the browser: stored, sent as a link, and played by touch.

import assert from "node:assert/strict";

import { eventually, PHONE, scenario } from "./support/scenario.js";
import { shared, withShareSheet } from "./support/share-sheet.js";

const BEES = `name = "Bees"\n[board]\nshape = "hex"\nstart = "0,0/0,64,0/0,0"\n[spawn]\nstart = 0`;

scenario("a friend keeps a link's rules, and plays them with six swipes", PHONE, async (scene) => {
  const sender = await (await withShareSheet(await scene.newTab())).visit();
  await sender.drop({ "bees.toml": BEES });
  await sender.choose("Send the link");
  const { link } = await shared(sender);

  const friend = await (await scene.newFriend()).visit(new URL(link).hash);
  await friend.choose("Keep");
  await friend.screenshot("rules-link");
  await friend.choose("Play");
  await eventually(async () => assert.equal((await friend.status()).shape, "hex"));
  await friend.waitForIdle();
  const [x, y] = await friend.middleOf(friend.board);
  await friend.touch("touchStart", [x, y]);
  await friend.touch("touchMove", [x + 35, y - 60]);
  await friend.touch("touchEnd");
  await eventually(async () => assert.match((await friend.status()).board, /^\d,64\//));
  await friend.screenshot("rules-hexagon");

  const played = await friend.status();
  await friend.reload();
  assert.deepEqual(await friend.status(), played);
  await friend.choose("Menu", "Size and mode", /^More/, "Bees");
  await friend.button("Remove").waitFor();
});
