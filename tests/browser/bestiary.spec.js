import { expect, offlineReady, test } from "./fixtures.js";
import {
  button,
  expectAccessible,
  field,
  horde,
  items,
  openMenu,
  openSample,
  paste,
  tap,
} from "./exchange.js";

async function openBestiary(page) {
  await openMenu(page);
  await tap(page, "Bestiary");
}

async function stocked(page) {
  await openSample(page);
  await paste(page, horde(3));
  await tap(page, "Add all 3");
  await openBestiary(page);
}

async function prepare(page) {
  await tap(page, "Prepare an encounter", "Save");
  await expect(page.getByRole("alert")).toHaveText("Give the encounter a name.");
  await field(page, "Encounter name").fill("The ford");
  await tap(page, "Include: Mire Imp 0th", "Include: Mire Imp 2th", "One more: Mire Imp 0th");
}

test("a quick foe is kept with its average hit points, for every campaign of its edition", async ({
  page,
}) => {
  await openSample(page);
  await tap(page, "Add", "Foes", "Keep in the bestiary");
  await field(page, "Name").fill("Éclair golem");
  await field(page, "Hit points").fill("2d8+3");
  await tap(page, "Add to roster", /^Ogre 2/, "More actions", "Keep in bestiary");
  await openMenu(page);
  await tap(page, "New campaign", "Start from the sample party instead");
  await page.reload();
  await openBestiary(page);
  await expect(items(page, "Bestiary")).toHaveText([/^OgreLarge/, /^Éclair golem.*hp 12/]);
  await field(page, "Search").fill("GOLEM écl");
  await expect(items(page, "Bestiary")).toHaveCount(1);
  await field(page, "How many").fill("2.5");
  await tap(page, "Add: Éclair golem");
  await expect(field(page, "How many")).toHaveAccessibleDescription("Use a whole number.");
  await field(page, "How many").fill("4");
  await tap(page, "Add: Éclair golem");
  await expect(items(page, "Roster").filter({ hasText: "golem" })).toHaveCount(4);
});

test("a prepared encounter comes in hidden, as one entry", async ({ page }) => {
  await stocked(page);
  await prepare(page);
  await expectAccessible(page);
  await tap(page, "Save");
  await expectAccessible(page);
  await tap(page, "Edit: The ford", "One more: Mire Imp 2th", "Save");
  await tap(page, "Hidden from players", "Bring in: The ford");
  await expect(items(page, "Roster").filter({ hasText: "Mire Imp" })).toHaveCount(4);
  await tap(page, "More actions");
  await expect(button(page, "Show to players")).toBeVisible();
  await tap(page, "Close", "Undo");
  await expect(items(page, "Roster")).toHaveCount(6);
});

test("encounters follow an edit and a removal, and a removal can be undone", async ({ page }) => {
  await stocked(page);
  await prepare(page);
  await tap(page, "Save", "Edit: Mire Imp 0th");
  await field(page, "Name").fill("Bog imp");
  await tap(page, "Save", "Edit: Bog imp", "Remove");
  const ford = items(page, "Prepared encounters");
  await expect(ford).toHaveText([/^The ford1 × Mire Imp 2thEdit/]);
  await page.keyboard.press("Enter");
  await expect(ford).toHaveText([/2 × Bog imp, 1 × Mire Imp 2th/]);
  await tap(page, "Edit: The ford", "Remove");
  await expect(ford).toHaveCount(0);
  await tap(page, "Undo");
  await expect(ford).toHaveCount(1);
  await expect(items(page, "Bestiary")).toHaveCount(3);
});

test("a bestiary that cannot be read is never written over", async ({ page }) => {
  await stocked(page);
  await tap(page, "Close");
  const stored = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.includes("bestiary"))
        .sort(),
    );
  const [[key]] = (await stored()).filter(([key]) => !key.includes("head"));
  // The check at start-up would mend it from the mirror, so that must be over first.
  await offlineReady(page);
  await page.evaluate((key) => localStorage.setItem(key, "scrambled"), key);
  const before = await stored();
  await paste(page, horde(5));
  await tap(page, "Add all 5");
  await expect(page.getByRole("alert")).toContainText("was left as it is");
  await expect(items(page, "Creatures found")).toHaveCount(5);
  await tap(page, "Bestiary");
  await expect(page.getByRole("alert")).toContainText("The bestiary cannot be read.");
  expect(await stored()).toEqual(before);
  await page.getByText("Start a new bestiary").click();
  await tap(page, "Erase the bestiary", "Import", "Add all 5");
  await openBestiary(page);
  await expect(items(page, "Bestiary")).toHaveCount(5);
});
