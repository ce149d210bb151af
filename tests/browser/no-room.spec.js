// Storage that is full, or blocked.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { hands, tap, trySample } from "./gm.js";
import { chooseFile, download, fillQuota, inStep, longRoad, mirrored, notice } from "./stores.js";
import { offerBackup, store, stored, title } from "./stores.js";

const rosterIn = ({ text }) => JSON.parse(text).campaigns[0].roster;

async function hitWithNoRoom(page) {
  const gm = await trySample(page, "Wound Scores");
  await fillQuota(page);
  const old = await stored(page);
  await gm.hit("Brannoc", 7);
  await gm.has("Brannoc", "51/58");
  await expect(notice(page, "storage is full")).toBeVisible();
  return { gm, old };
}

test("with the quota full the warning stays, the old save loads and a backup has the hit", async ({
  page,
  site,
}) => {
  const { gm, old } = await hitWithNoRoom(page);
  await page.getByRole("link", { name: "Journal" }).click();
  expect(rosterIn(await download(page, "Back up now"))).toContain("Brannoc: 51/58");
  await expect(notice(page, "storage is full")).toBeVisible();
  expect(await stored(page)).toEqual(old);

  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase("woundbook").onsuccess = done)),
  );
  await page.goto(site.url);
  await gm.has("Brannoc", "58/58");
});

test("play that found no room outlasts a reload, and is saved once there is room", async ({
  page,
}) => {
  const { gm, old } = await hitWithNoRoom(page);
  await expect.poll(() => mirrored(page)).not.toEqual(old);
  await page.reload();
  await gm.has("Brannoc", "51/58");
  await expect(page.locator(".notice")).toHaveText([/storage is full/]);

  await store(page, { ballast: null });
  await gm.hit("Brannoc", 2);
  await expect(page.locator(".notice")).toHaveCount(0);
  await inStep(page);
});

test("a restore that does not fit changes nothing, and leaves room to play", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await fillQuota(page, 3000);
  const before = await stored(page);
  await offerBackup(page, longRoad("backup"));
  await tap(gm.dialog, "Restore");
  await expect(gm.dialog.getByRole("alert")).toContainText("no room for it");
  expect(await stored(page)).toEqual(before);
  await inStep(page);

  await store(page, { ballast: null });
  await tap(gm.dialog, "Restore");
  await expect(title(page)).toContainText("The Long Road");
});

test("with site data blocked, play goes on, can be backed up, and is not left unasked", async ({
  openProfile,
  site,
}, testInfo) => {
  const settings = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(testInfo.outputPath("profile/Default"), { recursive: true });
  writeFileSync(testInfo.outputPath("profile/Default/Preferences"), JSON.stringify(settings));
  const page = await (await openProfile()).newPage();
  const gm = hands(page);
  await page.goto(site.url);
  await gm.tap("Try Wound Scores");
  await gm.hit("Brannoc", 7);
  await expect(notice(page, "storage is blocked")).toBeVisible();
  const backup = await download(page, "Back up now");
  expect(rosterIn(backup)).toContain("Brannoc: 51/58");

  const asked = [];
  page.on("dialog", (question) => (asked.push(question.type()), question.accept()));
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
  await gm.tap("Restore");
  await chooseFile(page, backup.text);
  await tap(gm.dialog, "Restore");
  await gm.has("Brannoc", "51/58");
});
