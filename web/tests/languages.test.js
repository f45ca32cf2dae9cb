// Fetching languages, and drawing their scripts, numbers and dates with the browser's help.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { readSite } from "./support/host.js";
import { eventually, GOLDEN, GOLDEN_MOVES, PHONE, scenario } from "./support/scenario.js";

const message = (tag, id) =>
  readFileSync(new URL(`../../assets/locales/${tag}.ftl`, import.meta.url), "utf8").match(
    new RegExp(`^${id} = (.*)`, "m"),
  )[1];

/** Gives a list that grows by the tag of each language that is fetched. */
function watchLanguages(host, refuses = () => false) {
  const tags = [];
  host.intercept = (name, _, response) => {
    const tag = name.match(/^locales\/(.*)-\w+\.txt$/)?.[1];
    if (tag) tags.push(tag);
    return tag && refuses() && response.end("cut");
  };
  return tags;
}

async function openLanguages(player, tag) {
  await player.choose(...["menu", "settings", "language"].map((id) => message(tag, id)));
}

const radio = (player, name) => player.control("radio", name);
const shows = ({ page }, tag) =>
  eventually(async () => assert.equal(await page.evaluate(() => document.documentElement.lang), tag));

for (const [locale, tag] of [
  ["es-419", "es"],
  ["pt-AO", "pt-PT"],
  ["zh-HK", "zh-Hant"],
  ["ar-EG", "ar"],
  ["hi-IN", "hi"],
  ["th-TH", "th"],
]) {
  scenario(`${locale} fetches ${tag} and no other language`, { ...PHONE, locale }, async ({ open, host }) => {
    const fetched = watchLanguages(host);
    const player = await open("?seed=1");
    await shows(player, tag);
    await player.screenshot(`language-${tag}`);
    await player.choose(message(tag, "menu"), message(tag, "help"));
    await player.screenshot(`language-${tag}-help`);
    assert.deepEqual(fetched, [tag]);
  });
}

scenario("a chosen language alone is fetched, and is kept for later", PHONE, async ({ open, host }) => {
  const fetched = watchLanguages(host);
  const player = await open();
  await openLanguages(player, "en");
  await radio(player, "ไทย").waitFor({ state: "attached" });
  await player.screenshot("languages");
  await player.tap(radio(player, "Deutsch"));
  await shows(player, "de");
  await player.reload();
  await player.button(message("de", "menu")).waitFor();
  assert.deepEqual(fetched, ["de"]);
});

scenario(
  "a language that does not arrive is reported, and can be chosen again",
  PHONE,
  async ({ open, host }) => {
    let isCut = true;
    watchLanguages(host, () => isCut);
    const player = await open();
    await openLanguages(player, "en");
    await player.tap(radio(player, "Deutsch"));
    await player.waitForAnnouncement("That language could not be downloaded");
    isCut = false;
    await player.tap(radio(player, "Deutsch"));
    await shows(player, "de");
  },
);

scenario(
  "an earlier release's language serves when the new one does not arrive",
  { ...PHONE, locale: "de" },
  async ({ open, host }) => {
    const player = await open();
    const page = `${host.files.get("index.html")}`.replace(/locales\/de-\w+/, "locales/de-0");
    host.files.set("index.html", Buffer.from(page)).set("locales/de-0.txt", Buffer.from("cut"));
    await player.reload();
    await player.button(message("de", "menu")).waitFor();
  },
);

scenario("a script that the browser cannot draw is not offered", PHONE, async ({ newTab }) => {
  const player = await newTab();
  await player.page.addInitScript(() => {
    const { measureText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.measureText = function (text) {
      return measureText.call(this, text.replace(/\p{Script=Thai}/gu, "\u0378"));
    };
  });
  await openLanguages(await player.visit(), "en");
  await radio(player, "हिन्दी").waitFor({ state: "attached" });
  assert.equal(await radio(player, "ไทย").count(), 0);
});

scenario("the browser gives numbers, dates and words", PHONE, async ({ open, host }) => {
  host.files.set("cldr.js", readSite("../web/src").get("cldr.js"));
  const { page } = await open();
  const results = await page.evaluate(async () => {
    const cldr = await import(new URL("cldr.js", location).href);
    return [
      ...["hi", "fa"].map((locale) => cldr.formatNumber({ locale, value: "123456789012345678901" })),
      ...["de", "th"].map((locale) => cldr.formatDate({ locale, value: "2026-12-25" })),
      cldr.wordBoundaries("แมวกินปลา"),
    ];
  });
  const numbers = ["12,34,56,78,90,12,34,56,78,901", "123,456,789,012,345,678,901"];
  assert.deepEqual(results, [...numbers, "25.12.2026", "25 ธ.ค. 2026", [9, 18, 27]]);
});

scenario("the game's scores and dates follow the region", { ...PHONE, locale: "de-AT" }, async ({ open }) => {
  const { link, end } = GOLDEN.find((game) => game.end.score >= 1000);
  const player = await open(link);
  await player.keys(GOLDEN_MOVES);
  await player.choose(message("de", "menu"), message("de", "history"));
  const score = await player.page.evaluate((it) => it.toLocaleString("de-AT"), end.score);
  await player.button(new RegExp(`^${score.replace(/\s/g, "\\s")}, .* \\d\\d\\.\\d\\d\\.\\d{4}`)).waitFor();
});
