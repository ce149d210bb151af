import { expect, offlineReady, test } from "./fixtures.js";
import {
  button,
  expectAccessible,
  field,
  fixture,
  horde,
  items,
  openMenu,
  openSample,
  paste,
} from "./exchange.js";
import { play } from "./screens.js";

async function openBestiary(page) {
  await openMenu(page);
  await play(page, "Bestiary");
}

async function stocked(page) {
  await openSample(page);
  await paste(page, horde(3));
  await play(page, "Add all 3");
  await openBestiary(page);
}

async function prepare(page) {
  await play(page, "Prepare an encounter", "Save");
  await expect(page.getByRole("alert")).toHaveText("Give the encounter a name.");
  await field(page, "Encounter name").fill("The ford");
  await play(page, "Include: Mire Imp 0th", "Include: Mire Imp 2th", "One more: Mire Imp 0th");
  await expect(items(page, "Bestiary").first()).toContainText("2 ×");
}

test("a quick foe is kept with its average hit points, for every campaign of its edition", async ({
  page,
}) => {
  await openSample(page);
  await play(page, "Add", "Foes", "Keep in the bestiary");
  await field(page, "Name").fill("Éclair golem");
  await field(page, "Hit points").fill("2d8+3");
  await play(page, "Add to roster", /^Ogre 2/, "More actions", "Keep in bestiary");
  await openMenu(page);
  await play(page, "New campaign", "Start from the sample party instead");
  await page.reload();
  await openBestiary(page);
  await expect(items(page, "Bestiary")).toHaveText([/^OgreLarge/, /^Éclair golem.*hp 12/]);
  await field(page, "Search").fill("GOLEM écl");
  await expect(items(page, "Bestiary")).toHaveCount(1);
  await field(page, "How many").fill("2.5");
  await play(page, "Add: Éclair golem");
  await expect(field(page, "How many")).toHaveAccessibleDescription("Use a whole number.");
  await field(page, "How many").fill("4");
  await play(page, "Add: Éclair golem");
  await expect(items(page, "Roster").filter({ hasText: "golem" })).toHaveCount(4);
});

test("a prepared encounter comes in hidden, as one entry", async ({ page }) => {
  await stocked(page);
  await prepare(page);
  await expectAccessible(page);
  await play(page, "Save");
  await expectAccessible(page);
  await play(page, "Edit: The ford", "One more: Mire Imp 2th", "Save");
  await play(page, "Hidden from players", "Bring in: The ford");
  await expect(items(page, "Roster").filter({ hasText: "Mire Imp" })).toHaveCount(4);
  await play(page, "More actions");
  await expect(button(page, "Show to players")).toBeVisible();
  await play(page, "Close", "Undo");
  await expect(items(page, "Roster")).toHaveCount(6);
});

test("encounters follow an edit and a removal, and a removal can be undone", async ({ page }) => {
  await stocked(page);
  await prepare(page);
  await play(page, "Save", "Edit: Mire Imp 0th");
  await field(page, "Name").fill("Bog imp");
  await play(page, "Save", "Edit: Bog imp", "Remove");
  const ford = items(page, "Prepared encounters");
  await expect(ford).toHaveText([/^The ford1 × Mire Imp 2thEasy/]);
  await page.keyboard.press("Enter");
  await expect(ford).toHaveText([/2 × Bog imp, 1 × Mire Imp 2th/]);
  await play(page, "Edit: The ford", "Remove");
  await expect(ford).toHaveCount(0);
  await play(page, "Undo");
  await expect(ford).toHaveCount(1);
  await expect(items(page, "Bestiary")).toHaveCount(3);
});

test("a bestiary that cannot be read is never written over", async ({ page }) => {
  await stocked(page);
  await play(page, "Close");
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
  await play(page, "Add all 5");
  await expect(page.getByRole("alert")).toContainText("was left as it is");
  await expect(items(page, "Creatures found")).toHaveCount(5);
  await play(page, "Bestiary");
  await expect(page.getByRole("alert")).toContainText("The bestiary cannot be read.");
  expect(await stored()).toEqual(before);
  await page.getByText("Start a new bestiary").click();
  await play(page, "Erase the bestiary", "Import", "Add all 5");
  await openBestiary(page);
  await expect(items(page, "Bestiary")).toHaveCount(5);
});

test("an import into the bestiary can be taken back, and what was there before stays", async ({
  page,
}) => {
  await openSample(page);
  await paste(page, horde(2));
  await play(page, "Add all 2", "Dismiss");
  await paste(page, horde(4));
  await play(page, "Add all 4");
  await expect(
    page.getByText("Added 2 creatures to the bestiary. It had the other 2 already."),
  ).toBeVisible();
  await play(page, "Take back");
  await openBestiary(page);
  await expect(items(page, "Bestiary")).toHaveText([/^Mire Imp 0th/, /^Mire Imp 1th/]);
});

test("a foe that is kept again is called what the bestiary calls it", async ({ page }) => {
  await openSample(page);
  await play(page, /^Ogre 2/, "More actions", "Keep in bestiary", "Dismiss", "Edit");
  await field(page, "Hit points").fill("40");
  await play(page, "Save", "More actions", "Keep in bestiary", "Dismiss");
  await play(page, "More actions", "Keep in bestiary");
  await expect(page.getByText("Ogre (2) is in the bestiary.")).toBeVisible();
  await expect(button(page, "Take back")).toBeHidden();
});

test("an edit can be undone, with the encounters that followed it", async ({ page }) => {
  await stocked(page);
  await prepare(page);
  await play(page, "Save", "Edit: Mire Imp 0th");
  await field(page, "Name").fill("Bog imp");
  await field(page, "Hit points").fill("50");
  await play(page, "Save");
  await expect(items(page, "Bestiary").first()).toContainText(/^Bog imp.*hp 50/);
  await button(page.getByRole("dialog"), "Undo").click();
  await page.reload();
  await openBestiary(page);
  await expect(items(page, "Bestiary")).toHaveText([/^Mire Imp 0th.*hp 5 /, /1th/, /2th/]);
  await expect(items(page, "Prepared encounters")).toContainText("2 × Mire Imp 0th");
});

test("Escape asks before it loses an encounter, and Enter in its search saves nothing", async ({
  page,
}) => {
  await stocked(page);
  await prepare(page);
  await field(page, "Search").fill("1th");
  await field(page, "Search").press("Enter");
  await field(page, "How many").press("Enter");
  await page.keyboard.press("Escape");
  await play(page, "Keep editing");
  await expect(items(page, "Its foes")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await play(page, "Discard");
  await openBestiary(page);
  await expect(items(page, "Bestiary")).toHaveCount(3);
  await expect(items(page, "Prepared encounters")).toHaveCount(0);
});

test("Take back goes to the bestiary that was added to, after a change of edition too", async ({
  page,
}) => {
  await openSample(page);
  await paste(page, horde(2));
  await play(page, "Add all 2");
  await openMenu(page);
  await play(page, "New campaign", "Wound Points (4e)", "Start from the sample party instead");
  await play(page, "Take back");
  await expect(page.getByText("Took 2 creatures out of the 3e bestiary.")).toBeVisible();
  await openMenu(page);
  await play(page, "New campaign", "Wound Scores (3e)", "Start from the sample party instead");
  await openBestiary(page);
  await expect(items(page, "Built-in monsters").first()).toBeVisible();
  await expect(items(page, "Bestiary")).toHaveCount(0);
});

test("Take back leaves a foe that has been edited since, and says so", async ({ page }) => {
  await stocked(page);
  await play(page, "Edit: Mire Imp 0th");
  await field(page, "Hit points").fill("50");
  await play(page, "Save", "Close", "Take back");
  await expect(page.getByText(/Took 2 creatures .* 1 had since been changed/)).toBeVisible();
  await openBestiary(page);
  await expect(items(page, "Bestiary")).toHaveText([/^Mire Imp 0th.*hp 50/]);
});

test("a foe is kept without the roster's number, and with its own", async ({ page }) => {
  await openSample(page);
  await paste(page, horde(1).replace("Mire Imp 0th", "Orc Barbarian 4"));
  await play(page, "Add it", "More actions", "Keep in bestiary", "Dismiss");
  await play(page, "More actions", "Copy", /^Orc Barbarian 4 #2/);
  await play(page, "More actions", "Keep in bestiary");
  await openBestiary(page);
  await expect(items(page, "Bestiary")).toHaveText([/^Orc Barbarian 4Small/]);
});

test("an encounter keeps its notes, and shows how hard it is for the party", async ({ page }) => {
  await openSample(page);
  await play(page, /^Ogre 2/, "More actions", "Keep in bestiary", "Dismiss");
  await openBestiary(page);
  await play(page, "Prepare an encounter");
  await field(page, "Encounter name").fill("The bridge");
  await field(page, "Notes").fill("They ask a toll.\n<b>Ten</b> gold.");
  await field(page, "Search").fill("troll");
  await play(page, "Include: Troll");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Encounter level 5");
  await field(page, "How many").fill("7");
  await play(page, "Include: Troll");
  await expect(dialog).toContainText("Overpowering Encounter level 11");
  await field(page, "Search").fill("ogre");
  await play(page, "Include: Ogre", "Save");
  await page.reload();
  await openBestiary(page);
  await expect(items(page, "Prepared encounters")).toHaveText([
    /level 11.*Not counted.*: Ogre.*They ask a toll.\s<b>Ten<\/b> gold./s,
  ]);
  await expectAccessible(page);
});

test("a 4e encounter shows its experience and level", async ({ page }) => {
  await openSample(page, "Points");
  await paste(page, fixture("fourth-2010.txt"));
  await play(page, /^Add all/);
  await openBestiary(page);
  await play(page, "Prepare an encounter", /^Include/);
  await expect(page.getByRole("dialog")).toContainText(/\d+ XP · Encounter level \d+ · party/);
});

test("many foes are removed at once, through several searches, and one Undo brings all back", async ({
  page,
}) => {
  await stocked(page);
  await prepare(page);
  await play(page, "Save", "Close");
  await paste(page, horde(30));
  await play(page, "Add all 30");
  await openBestiary(page);
  await play(page, "Remove several");
  await expect(button(page, "Remove 0 creatures")).toBeDisabled();
  await play(page, "Select all 30");
  await field(page, "Search").fill("2th");
  await play(page, "Deselect all 3", "Select: Mire Imp 22th");
  await expectAccessible(page);
  await play(page, "Remove 28 creatures");
  await expect(items(page, "Bestiary")).toHaveText([/^Mire Imp 2th/, /^Mire Imp 12th/]);
  await expect(items(page, "Prepared encounters")).toHaveCount(0);
  await field(page, "Search").fill("");
  await expect(items(page, "Prepared encounters")).toHaveText([/^The ford1 × Mire Imp 2th/]);
  await play(page, "Undo");
  await expect(page.getByText("Your creatures: 30 of 30")).toBeVisible();
  await expect(items(page, "Prepared encounters")).toContainText("2 × Mire Imp 0th");
});

test("Undo is refused once another tab has edited the same foe", async ({ page }) => {
  const setHitPoints = async (tab, hp) => {
    await play(tab, "Edit: Mire Imp 0th");
    await field(tab, "Hit points").fill(hp);
    await play(tab, "Save");
    await expect(items(tab, "Bestiary").first()).toContainText(`hp ${hp}`);
  };
  await stocked(page);
  await setHitPoints(page, "71");
  const other = await page.context().newPage();
  await other.goto("./");
  await openBestiary(other);
  await setHitPoints(other, "72");
  await expect(items(page, "Bestiary").first()).toContainText("hp 72");
  await play(page, "Undo");
  await expect(page.getByRole("alert")).toHaveText(/^Another tab has changed it since/);
  await expect(items(page, "Bestiary").first()).toContainText("hp 72");
});

async function editTheFordBesideAnotherTab(page) {
  await stocked(page);
  await prepare(page);
  await play(page, "Save", "Edit: The ford", "One more: Mire Imp 0th");
  const other = await page.context().newPage();
  await other.goto("./");
  await openBestiary(other);
  return other;
}

test("an encounter's form follows a foe that another tab renames", async ({ page }) => {
  const other = await editTheFordBesideAnotherTab(page);
  await play(other, "Edit: Mire Imp 0th");
  await field(other, "Name").fill("Bog Imp");
  await play(other, "Save");
  await expect(items(page, "Its foes").first()).toContainText("3 × Bog Imp");
  await play(page, "Save");
  await expect(items(page, "Prepared encounters")).toHaveText([/^The ford3 × Bog Imp/]);

  await play(page, "Edit: Bog Imp", "Remove");
  await expect(page.getByText("Removed Bog Imp, also from The ford.")).toBeVisible();
});

test("an encounter that another tab has edited is not doubled without a word", async ({ page }) => {
  const other = await editTheFordBesideAnotherTab(page);
  await play(other, "Edit: The ford", "One more: Mire Imp 2th", "Save");
  await expect(items(other, "Prepared encounters")).toContainText("2 × Mire Imp 2th");
  await play(page, "Save");
  await expect(page.getByRole("alert")).toHaveText(/^Another tab has changed or removed The ford/);
  await play(page, "Save");
  await expect(items(page, "Prepared encounters")).toHaveCount(2);
});
