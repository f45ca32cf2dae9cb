// The page's half of the game's `Storage`, without the game.

import assert from "node:assert/strict";

import { readSite } from "./support/host.js";
import { eventually, scenario } from "./support/scenario.js";

/** A tab with `files`, the `failures` that it reports late, and `bytes(length)` to write. */
async function openFiles({ newTab, host }) {
  host.files.set("blank.html", Buffer.from('<link rel="icon" href="icons/icon.svg">'));
  for (const [name, source] of readSite("../web/src")) host.files.set(`src/${name}`, source);
  const { page } = await newTab();
  await page.goto(`${host.url}blank.html`);
  await page.evaluate(async (folder) => {
    const [{ FileStorage }, { DatabaseStore }] = [
      await import(`${folder}storage.js`),
      await import(`${folder}database.js`),
    ];
    window.failures = [];
    const database = new DatabaseStore("files", { onFailure: (reason) => window.failures.push(reason) });
    await database.load();
    window.database = database;
    window.files = new FileStorage(database);
    window.bytes = (length) => Uint8Array.from({ length }, (_, index) => index * 7);
  }, `${host.url}src/`);
  return page;
}

/* global database, files, bytes, failures */

const expected = (length) => Array.from({ length }, (_, index) => (index * 7) % 256);
const contents = (page, name) => page.evaluate((file) => [...files.read(file)], name);
const keys = (page) => page.evaluate(() => Object.keys(localStorage).sort());

scenario("files keep every byte, and an append writes little however long the file", {}, async (setting) => {
  const page = await openFiles(setting);
  const most = await page.evaluate(() => {
    const all = bytes(20_000);
    files.append("games/a", 0, all.slice(0, 15_000));
    let [written, mostWritten] = [0, 0];
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = (key, value) => (
      (written += value.length),
      setItem.call(localStorage, key, value)
    );
    for (let at = 15_000; at < all.length; at += 5) {
      written = 0;
      files.append("games/a", at, all.slice(at, at + 5));
      mostWritten = Math.max(mostWritten, written);
    }
    return mostWritten;
  });
  assert.ok(most < 2100, `one append wrote ${most} characters`);
  assert.deepEqual(await contents(page, "games/a"), expected(20_000));
  assert.equal(await page.evaluate(() => files.append("games/a", 19_999, bytes(0))), "changed");

  await page.evaluate(() => [files.replace("games/a", bytes(3)), files.replace("index", bytes(5000))]);
  assert.deepEqual(await page.evaluate(() => [files.list("games"), files.list("")]), [
    [["games/a", 3]],
    [["index", 5000]],
  ]);
  await page.evaluate(() => files.remove("index"));
  assert.deepEqual(await keys(page), ["motley2048/1/games/a"]);
});

scenario("a write that does not fit leaves the file as it was", {}, async (setting) => {
  const page = await openFiles(setting);
  await page.evaluate(() => {
    files.replace("a", bytes(3000));
    localStorage.setItem("another site's", "x".repeat(5 * 2 ** 20 - 20_000));
  });
  const before = await keys(page);
  const outcomes = await page.evaluate(() => [
    files.replace("a", bytes(50_000)),
    files.append("a", 3000, bytes(50_000)),
  ]);
  assert.deepEqual(outcomes, ["full", "full"]);
  assert.deepEqual(await contents(page, "a"), expected(3000));
  assert.deepEqual(await keys(page), before);
});

scenario("an inactive file leaves localStorage, and every tab can still use it", {}, async (setting) => {
  const [first, second] = [await openFiles(setting), await openFiles(setting)];
  await first.evaluate(() => {
    files.replace("old", bytes(5000));
    files.markInactive("old");
    files.replace("revived", bytes(10));
    files.markInactive("revived");
    files.append("revived", 10, bytes(12).slice(10));
    files.replaceDeferred("imported", bytes(9));
  });
  await eventually(async () => assert.deepEqual(await keys(second), ["motley2048/1/revived"]));
  for (const page of [first, second, await openFiles(setting)]) {
    await eventually(async () => assert.deepEqual(await contents(page, "old"), expected(5000)));
    assert.deepEqual(await contents(page, "revived"), expected(12));
    assert.deepEqual(await contents(page, "imported"), expected(9));
  }
  assert.equal(await second.evaluate(() => files.append("old", 5000, bytes(5001).slice(5000))), "done");
  await eventually(async () => assert.deepEqual(await contents(first, "old"), expected(5001)));
});

scenario("a file stays in localStorage if IndexedDB does not take it", {}, async (setting) => {
  const page = await openFiles(setting);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
    files.replace("a", bytes(10));
    files.markInactive("a");
  });
  await eventually(async () => assert.equal(await page.evaluate(() => failures.length), 1));
  assert.deepEqual(await contents(await openFiles(setting), "a"), expected(10));
});

scenario("a flush reports a failed write, and the next one retries it", {}, async (setting) => {
  const page = await openFiles(setting);
  const results = await page.evaluate(async () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, name) {
      if (name === "second") throw new Error("no room");
      put.call(this, value, name);
    };
    files.replaceDeferred("first", bytes(3));
    files.replaceDeferred("second", bytes(4));
    const failure = await database.flush();
    IDBObjectStore.prototype.put = put;
    return [failure, failures];
  });
  assert.deepEqual(results, ["no room", []]);
  assert.deepEqual(await contents(await openFiles(setting), "first"), [], "it was all or nothing");
  assert.equal(await page.evaluate(() => database.flush()), undefined);
  assert.deepEqual(await contents(await openFiles(setting), "second"), expected(4));
});

scenario("what version 1 stored is read, damaged or not", {}, async (setting) => {
  const writer = await openFiles(setting);
  await writer.evaluate(async () => {
    localStorage.setItem("motley2048/1/whole", "3,1,\u00ff,");
    localStorage.setItem("motley2048/1/whole#3.0", "a".repeat(2048));
    localStorage.setItem("motley2048/1/holed", "0,1,b");
    localStorage.setItem("motley2048/1/headless", "junk");
    const request = indexedDB.open("motley2048", 1);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("files", "readwrite");
    transaction.objectStore("files").put(new Uint8Array([1, 2]), "games/past");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  const page = await openFiles(setting);
  assert.deepEqual(await contents(page, "whole"), [...Array(2048).fill(97), 255, 44]);
  assert.deepEqual(await contents(page, "holed"), [...Array(2048).fill(0), 98]);
  assert.deepEqual(await contents(page, "headless"), [...Buffer.from("junk")]);
  assert.deepEqual(await contents(page, "games/past"), [1, 2]);
});
