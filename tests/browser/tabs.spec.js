import { expect, offlineReady, test } from "./fixtures.js";
import { hands, tap, trySample } from "./gm.js";
import { goTo } from "./screens.js";
import {
  HEAD,
  audited,
  backUp,
  changed,
  fillQuota,
  inStep,
  notice,
  openMenu,
  store,
  stored,
  title,
} from "./stores.js";

async function twoTabs(page) {
  const first = await trySample(page, "Wound Scores");
  const second = hands(await page.context().newPage());
  await second.page.goto("./");
  await second.has("Brannoc", "58/58");
  return [first, second];
}

async function hitInTurn(tabs, hp) {
  for (const [turn, amount] of [1, 2, 3, 4].entries()) {
    await tabs[turn % 2].hit("Brannoc", amount);
    hp -= amount;
    for (const tab of tabs) await tab.has("Brannoc", `${hp}/58`);
  }
}

test("two tabs follow each other, and keep the blows entered in each", async ({ page }) => {
  const [first, second] = await twoTabs(page);
  await hitInTurn([first, second], 58);
  await first.tap("Undo");
  await second.has("Brannoc", "52/58");
  await page.reload();
  await first.has("Brannoc", "52/58");
});

test("three tabs that heal at the same moments lose no entry", async ({ page, context }) => {
  const tabs = [...(await twoTabs(page)), hands(await context.newPage())];
  await tabs[2].page.goto("./");
  for (const tab of tabs) await tab.pick("Brannoc");
  await tabs[0].key(55, "Arm");
  for (const tab of tabs) await tab.has("Brannoc", "3/58");

  const heal = async (pad, start) => {
    const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
    const named = (name) => (button) => (button.ariaLabel ?? button.textContent).includes(name);
    await pause(start - Date.now());
    for (let heals = 0; heals < 30; heals++) {
      for (const name of ["Heal", "1", "Apply"]) {
        [...pad.querySelectorAll("button")].find(named(name)).click();
        await pause(10);
      }
    }
  };
  const start = Date.now() + 500;
  await Promise.all(tabs.map((tab) => tab.pad.evaluate(heal, start)));
  const entries = async () => JSON.parse((await backUp(page)).text).campaigns[0].entries;
  await expect.poll(async () => (await entries()).length).toBe(91);
  expect(new Set((await entries()).map(({ id }) => id)).size).toBe(91);
  for (const tab of tabs) await expect(tab.page.locator(".notice")).toHaveCount(0);
});

test("two tabs on two campaigns each keep their own through a reload", async ({ page }) => {
  const [first, second] = await twoTabs(page);
  await openMenu(second.page);
  await second.tap("New campaign", "Wound Points (4e)", "Start from the sample party instead");
  await expect.poll(() => stored(page)).toEqual(await stored(second.page));
  for (const tab of [first, second, first]) {
    await tab.page.reload();
    await expect(title(first.page)).toContainText("Harrow Ford");
    await expect(title(second.page)).toContainText("The Sunken Barrow");
  }
});

test("a tab that has heard nothing catches up before it writes", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["storage", "visibilitychange"]) {
      window.addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    }
  });
  const [deaf, second] = await twoTabs(page);
  await second.hit("Wren", 3);
  await expect.poll(() => stored(page)).toEqual(await stored(second.page));
  await deaf.has("Wren", "34/34");
  await deaf.hit("Brannoc", 7);
  await deaf.has("Wren", "31/34");
  await second.has("Brannoc", "51/58");
});

test("two tabs keep each other's blows while storage is full, and after", async ({ page }) => {
  const tabs = await twoTabs(page);
  await fillQuota(page);
  // Each tab works on its own copy of localStorage, which hears of the ballast a little later.
  const ballast = (tab) => tab.page.evaluate(() => localStorage.getItem("ballast")?.length);
  await expect.poll(() => ballast(tabs[1])).toBe(await ballast(tabs[0]));
  await hitInTurn(tabs, 58);
  for (const tab of tabs) await expect(tab.page.locator(".notice")).toHaveText([/storage is full/]);

  await store(page, { ballast: null });
  await expect.poll(() => ballast(tabs[1])).toBeUndefined();
  await hitInTurn(tabs, 48);
  for (const tab of tabs) await expect(tab.page.locator(".notice")).toHaveCount(0);
  await inStep(page);
});

test("a campaign deleted in one tab closes in the other, with its dialog", async ({ page }) => {
  const [first, second] = await twoTabs(page);
  await second.tap("Adjust");
  await expect(second.dialog).toBeVisible();
  await openMenu(page);
  await first.tap("Delete", "Delete");
  await expect(title(second.page)).toHaveText("Woundbook");
  await second.tap("Bring back: Harrow Ford");
  await second.has("Brannoc", "58/58");
  await expect(second.dialog).toBeHidden();
});

test("the players' window follows through every fault, and never writes", async ({
  page,
  context,
}) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.hit("Brannoc", 7);
  await audited(page);
  const good = await stored(page);
  await store(
    page,
    changed(good, HEAD, () => "garbled"),
  );

  const players = await context.newPage();
  await players.addInitScript(() => {
    window.written = [];
    const watch = ({ prototype }, name) => {
      const write = prototype[name];
      prototype[name] = function (...given) {
        window.written.push(name);
        return write.apply(this, given);
      };
    };
    for (const name of ["setItem", "removeItem"]) watch(Storage, name);
    for (const name of ["put", "delete"]) watch(IDBObjectStore, name);
  });
  await players.goto("./#/players");
  const order = players.getByRole("list", { name: "Order" });
  await expect(order).toContainText("51/58");

  await store(page, good);
  await gm.key(2, "Apply");
  await expect(order).toContainText("49/58");
  await fillQuota(page);
  await gm.key(3, "Apply");
  await expect(notice(page, "storage is full")).toBeVisible();
  await expect(order).toContainText("46/58");
  await players.keyboard.press("Control+z");
  await offlineReady(players);
  expect(await players.evaluate(() => window.written)).toEqual([]);
});

test("the players' window can become one of the GM's", async ({ page, context }) => {
  const gm = await trySample(page, "Wound Scores");
  await openMenu(page);
  const opened = context.waitForEvent("page");
  await tap(page, "Open in a second window");
  const other = hands(await opened);
  await expect(other.page.getByRole("list", { name: "Order" })).toBeVisible();
  await other.page.evaluate(() => (location.hash = "#/table"));
  await other.hit("Wren", 3);
  await page.keyboard.press("Escape");
  await gm.has("Wren", "31/34");
});

test("two tabs that each add a location keep both", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  const other = hands(await page.context().newPage());
  await other.page.goto("./");
  for (const tab of [gm, other]) {
    await goTo(tab.page, "Rules");
    await tab.tap("Add a location");
  }
  for (const [tab, Name] of [
    [gm, "Wing"],
    [other, "Tail"],
  ]) {
    await tab.fill({ Name });
    await tab.tap("Save");
  }
  const table = page.getByRole("list", { name: "Location table" });
  await expect(table).toContainText(/Wing.*Tail/);
});
