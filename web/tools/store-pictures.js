// Has the site in dist/web draw the stores' pictures, into fastlane/: `npm run store-pictures`.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { waitForIdle } from "../tests/support/checks.js";
import { startHost } from "../tests/support/host.js";
import { launchChromium } from "./chromium.js";
import { iconFile } from "./icons.js";

const FOLDER = fileURLToPath(new URL("../../fastlane/metadata/android/en-US/images", import.meta.url));
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3 };
const BANNER = { viewport: { width: 1024, height: 500 } };
const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"];
/** For notices to go, and for the last bitmaps to be painted. */
const SETTLE_MS = 6000;

/** Each is of a game in that skin, after pressing those buttons. */
const PICTURES = [
  { file: "phoneScreenshots/1.jpg", skin: "reef", buttons: [] },
  { file: "phoneScreenshots/2.jpg", skin: "default", buttons: [] },
  { file: "phoneScreenshots/3.jpg", skin: "default", buttons: ["Skins"] },
  { file: "phoneScreenshots/4.jpg", skin: "sushi", buttons: ["Skins", "Edit"] },
  { file: "featureGraphic.jpg", skin: "garden", buttons: [], device: BANNER },
];

const [browser, host] = await Promise.all([launchChromium(), startHost()]);
for (const { file, skin, buttons, device = PHONE } of PICTURES) {
  const page = await browser.newPage({ ...device, locale: "en-US", hasTouch: true, reducedMotion: "reduce" });
  await page.goto(`${host.url}?seed=3&skin=${skin}`);
  await page.waitForFunction(() => "motley2048" in window);
  for (let move = 0; move < 120; move++) await page.keyboard.press(ARROWS[move % ARROWS.length]);
  for (const name of buttons)
    await page.getByRole("button", { name, exact: true }).first().dispatchEvent("click");
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(waitForIdle);
  await page.screenshot({ path: join(FOLDER, file), quality: 85 });
  await page.close();
}
copyFileSync(iconFile("icon-512.png"), join(FOLDER, "icon.png"));
await browser.close();
host.close();
