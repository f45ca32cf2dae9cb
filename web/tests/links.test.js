// A skin goes from one phone to another. Each test reads what the share sheet was given.

import assert from "node:assert/strict";

import { eventually, PHONE, pixelsOf, scenario } from "./support/scenario.js";
import { shared, withShareSheet } from "./support/share-sheet.js";

const GRASS = "#e8f3d6";
const FARM = `name = "Farm"\n[window]\ncolor = "${GRASS}"\n[tiles]\nlabel = ["Egg", "Chick", "Hen"]`;

scenario("a link shows its skin, outlasts a reload, and is kept only when asked", PHONE, async (scene) => {
  const sender = await (await withShareSheet(await scene.newTab())).visit();
  await sender.drop({ "farm.toml": FARM });
  await sender.waitForAnnouncement("Installed");
  await sender.choose("Skins", "More about Farm", "Share this skin", "Send the link");
  const { link, during } = await shared(sender);
  assert.equal(during, "pointerup");
  assert.ok(link.startsWith(`${scene.host.url}#`), link);
  await sender.screenshot("send-link");

  const friend = await scene.newFriend();
  const isFarm = async (name) => pixelsOf(await friend.screenshot(name), GRASS) > 10_000;
  await friend.visit(`${new URL(link).hash}).`);
  await friend.swipe("LDRU");
  const played = await friend.position();
  assert.ok(played.moves > 0 && (await isFarm("offer")));
  await friend.reload();
  assert.ok(await isFarm());
  await friend.choose("No");
  await eventually(async () => assert.ok(!(await isFarm())));
  assert.equal(friend.page.url(), scene.host.url);

  // In a tab that is open, these change only the fragment.
  await friend.page.goto(link.slice(0, -9));
  await friend.waitForAnnouncement("cut short");
  await friend.page.goto(link);
  await friend.choose("Keep");
  await friend.waitForAnnouncement("Installed");
  await friend.reload();
  assert.ok(await isFarm());
  assert.deepEqual([await friend.position(), await friend.button("Keep").count()], [played, 0]);
});

scenario("a pack's message leads to a button that opens the pack", PHONE, async (scene) => {
  const sender = await (await withShareSheet(await scene.newTab())).visit();
  await sender.choose("Skins", "More about Sushi 寿司", "Share this skin", "Send the file");
  const { link, name, bytes } = await shared(sender);
  assert.equal(link, `${scene.host.url}#open`);
  await sender.screenshot("send-pack");

  const friend = await (await scene.newFriend()).visit(new URL(link).hash);
  await friend.screenshot("open-file");
  const chooser = friend.page.waitForEvent("filechooser");
  await friend.choose("Open the skin file");
  await (await chooser).setFiles({ name, mimeType: "application/zip", buffer: Buffer.from(bytes) });
  await friend.waitForAnnouncement("Installed the skin");
  await friend.swipe("LD");
  assert.ok((await friend.position()).moves > 0);
});
