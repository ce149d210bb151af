import { expect, openShell, test } from "../fixtures.js";

const write = (page, changes) => page.evaluate((list) => woundbook.mirror.write(list), changes);
const all = (page) => page.evaluate(() => woundbook.mirror.all());

test("the mirror gives the heads at the start, and the rest on request", async ({ page, site }) => {
  await openShell(page, site);
  expect(await page.evaluate(() => woundbook.mirror.heads)).toEqual([]);
  const kept = [
    ["woundbook:head:a", "Ædel"],
    ["woundbook:head:火", ""],
    ["woundbook:headless", "no head"],
  ];
  await write(page, [...kept, ["woundbook:head:gone", "soon"]]);
  await write(page, [["woundbook:head:gone", null]]);

  await page.reload({ waitUntil: "domcontentloaded" });
  expect(await page.evaluate(() => woundbook.mirror.heads)).toEqual(kept.slice(0, 2));
  expect(await page.evaluate(() => woundbook.mirror.keys())).toEqual(kept.map(([key]) => key));
  expect(await all(page)).toEqual(kept);
});

test("a write that fails part of the way changes nothing", async ({ page, site }) => {
  await openShell(page, site);
  await write(page, [["woundbook:a", "old"]]);
  const withBadKey = [
    ["woundbook:a", "new"],
    [null, "text"],
  ];
  await expect(write(page, withBadKey)).rejects.toThrow(/not a valid key/);
  expect(await all(page)).toEqual([["woundbook:a", "old"]]);
});

test("writes keep their order when the connection has been closed", async ({ page, site }) => {
  await openShell(page, site);
  await write(page, [["woundbook:lost", "with the database"]]);
  await page.evaluate(async () => {
    await new Promise((done) => (indexedDB.deleteDatabase("woundbook").onsuccess = done));
    await Promise.all(["1", "2", "3"].map((n) => woundbook.mirror.write([["woundbook:a", n]])));
  });
  expect(await all(page)).toEqual([["woundbook:a", "3"]]);
});

test("a mirror that does not answer does not hold up the start", async ({ page, site }) => {
  await page.addInitScript(() => (indexedDB.open = () => ({})));
  await openShell(page, site);
  expect(await page.evaluate(() => woundbook.mirror.heads)).toBeNull();
});
