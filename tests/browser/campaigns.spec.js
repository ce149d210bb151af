import { expect, test } from "./fixtures.js";
import { newCampaign, tap, trySample } from "./gm.js";
import { inStep, mirrored, openMenu, stored, title } from "./stores.js";

const DAY = 24 * 60 * 60 * 1000;

test("campaigns are made, switched and reopened, each with its own play", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.hit("Brannoc", 7);
  await openMenu(page);
  await gm.tap("New campaign", "Create");
  await expect(gm.dialog.getByRole("alert")).toHaveText("Give it a name.");
  await gm.fill({ "Campaign name": "Winter" });
  await gm.tap("Wound Points (4e)", "Create");
  await expect(page.getByRole("banner")).toContainText(/Winter.*Wound Points/);
  await expect(gm.creature("Brannoc")).toHaveCount(0);

  await openMenu(page);
  await gm.tap("Open: Harrow Ford");
  await gm.has("Brannoc", "51/58");
  await page.reload();
  await gm.has("Brannoc", "51/58");
});

test("a new name stays text, is kept, and costs no undo", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.hit("Brannoc", 7);
  await openMenu(page);
  await gm.tap("Rename");
  await gm.fill({ "Campaign name": "x".repeat(81) });
  await gm.tap("Rename");
  await expect(gm.dialog.getByRole("alert")).toHaveText("Use at most 80 characters.");
  await gm.fill({ "Campaign name": '<i>Ædel</i> & "火"' });
  await gm.tap("Rename");
  await page.reload();
  await expect(title(page)).toContainText('<i>Ædel</i> & "火"');
  await gm.tap("Undo");
  await gm.has("Brannoc", "58/58");
});

test("a deleted campaign comes back on its thirtieth day, and is gone after that", async ({
  page,
}) => {
  const start = Date.now();
  const openOnDay = async (day) => {
    await page.clock.setFixedTime(start + day * DAY);
    await page.reload();
  };
  const gm = await trySample(page, "Wound Scores");
  await openOnDay(0);
  await gm.hit("Brannoc", 7);
  await openMenu(page);
  await gm.tap("Delete", "Delete");
  await expect(page.getByRole("listitem")).toContainText("30 days");

  await openOnDay(29.9);
  await expect(page.getByRole("listitem")).toContainText("1 day");
  await gm.tap("Bring back: Harrow Ford");
  await gm.has("Brannoc", "51/58");

  await openMenu(page);
  await gm.tap("Delete", "Delete");
  await openOnDay(60);
  await expect.poll(() => stored(page)).toEqual({});
  await expect(page.getByRole("listitem")).toHaveCount(0);
  expect(await mirrored(page)).toEqual({});
});

test("erasing asks first, and takes only that campaign from both stores", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  const kept = await stored(page);
  await openMenu(page);
  await gm.tap("New campaign", "Wound Points (4e)", "Start from the sample party instead");
  await openMenu(page);
  await gm.tap("Delete", "Delete");
  await expect(title(page)).toContainText("Harrow Ford");

  await openMenu(page);
  await gm.tap("Erase now: The Sunken Barrow", "Cancel");
  await openMenu(page);
  await gm.tap("Erase now: The Sunken Barrow");
  await tap(gm.dialog, "Erase");
  expect(await stored(page)).toEqual(kept);
  await inStep(page);
});

test("a new campaign asks the browser to keep its storage", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await newCampaign(page, "Wound Scores (3e)");
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});
