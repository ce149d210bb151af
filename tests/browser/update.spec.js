// The app itself offline, through a new release, and after it has stopped.

import { expect, goOffline, offlineReady, returnToPage, test } from "./fixtures.js";
import { tap, trySample } from "./gm.js";
import { HEAD, backUp, download, fillQuota, notice, offerBackup, title } from "./stores.js";

async function midFight(page) {
  const gm = await trySample(page, "Wound Scores");
  await gm.startEncounter({ Brannoc: 40, Wren: 35 });
  await gm.hit("Brannoc", 7);
  await gm.tap("Next turn");
  await expect(gm.current).toContainText("Wren");
  return gm;
}

async function fightIsIntact(gm) {
  await gm.has("Brannoc", "51/58");
  await expect(gm.current).toContainText("Wren");
}

async function update(page, site) {
  site.publish("second");
  await returnToPage(page);
  await tap(notice(page, "A new release is ready"), "Update");
  await expect(page.locator("meta[name=release]")).toHaveAttribute("content", "second");
}

test("one tap applies a release in mid-fight, and it then works offline", async ({
  page,
  site,
}) => {
  const gm = await midFight(page);
  await offlineReady(page);
  await update(page, site);
  await fightIsIntact(gm);
  await goOffline(page, site);
  await page.reload();
  await fightIsIntact(gm);
  await expect(notice(page, "A new release")).toHaveCount(0);
});

test("a release keeps even a blow that storage had no room for", async ({ page, site }) => {
  const gm = await midFight(page);
  await offlineReady(page);
  await fillQuota(page);
  await gm.hit("Wren", 3);
  await update(page, site);
  await gm.has("Wren", "31/34");
});

test("after one look at the first screen, everything works with the server gone", async ({
  page,
  site,
}) => {
  await page.goto("./");
  await offlineReady(page);
  await goOffline(page, site);
  const gm = await trySample(page, "Wound Scores");
  await gm.hit("Brannoc", 7);
  for (const [screen, words] of [
    ["Recovery", "Until whole"],
    ["Journal", "Brannoc was hit for 7"],
    ["Playtest", "Damage dice"],
    ["Rules", "Crippling"],
  ]) {
    await page.getByRole("link", { name: screen, exact: true }).click();
    await expect(page.getByRole("main")).toContainText(words);
  }
  await offerBackup(page, (await backUp(page)).text);
  await expect(gm.dialog).toContainText("Brannoc 51/58");
});

/** The next write enters the app again, while it holds the campaign for writing. */
function panicAtNextWrite() {
  Storage.prototype.setItem = () => document.querySelector("[aria-label=Undo]").click();
}

/** The app's next look at the clock runs a module whose only instruction is `unreachable`. */
function trapAtNextClock() {
  const bytes = "0061736d0100000001040160000003020100070501016600000a05010300000b".match(/../g);
  const module = new WebAssembly.Module(Uint8Array.from(bytes, (byte) => parseInt(byte, 16)));
  const now = Date.now;
  Date.now = () => {
    if (!window.event?.isTrusted || window.event.type !== "click") return now();
    Date.now = now;
    return new WebAssembly.Instance(module).exports.f();
  };
}

for (const [fault, cause, arrange] of [
  ["a panic", /panicked/, panicAtNextWrite],
  ["a trap", /RuntimeError/, trapAtNextClock],
]) {
  test(`${fault} shows the rescue screen, and the fight is there after it`, async ({
    page,
    faults,
  }) => {
    faults.allow(/^Page error/);
    const gm = await midFight(page);
    await gm.pick("Teodric");
    await gm.key(2);
    await page.evaluate(arrange);
    await gm.tap("Apply");
    await expect(title(page)).toHaveText("Woundbook has stopped");
    await expect(page.getByRole("alert")).toContainText(cause);

    const raw = JSON.parse((await download(page, "Download the raw save")).text);
    const head = Object.keys(raw.localStorage).find((key) => key.startsWith(HEAD));
    expect(raw.localStorage[head]).toContain("Brannoc");
    await gm.tap("Reload");
    await fightIsIntact(gm);
  });
}

test("the rescue screen can start the app without the campaign that stopped it", async ({
  page,
  faults,
}) => {
  faults.allow(/^Page error/);
  const gm = await midFight(page);
  await page.evaluate(trapAtNextClock);
  await gm.tap("Next turn", "Choose another campaign");
  await expect(title(page)).toHaveText("Woundbook");
  await gm.tap("Open: Harrow Ford");
  await fightIsIntact(gm);
});
