// The Table's layout: what is in view, at each size, and where the scroll and the focus go.

import { expect, test } from "./fixtures.js";
import { tap, trySample } from "./gm.js";
import { goTo } from "./screens.js";

const HARROW = { Brannoc: 15, Wren: 20, "Sister Maud": 9, Teodric: 5, "2 × Ogre": 14 };
const PHONES = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
  { width: 375, height: 553 },
];

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const expectInView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

async function addLocations(gm, names) {
  await goTo(gm.page, "Rules");
  for (const Name of names) {
    await gm.tap("Add a location");
    await gm.fill({ Name });
    await tap(gm.dialog, "Save");
  }
  await goTo(gm.page, "Table");
}

test("14 creatures fit at 1180×820, each with its AC and hit points", async ({ page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  const gm = await trySample(page, "Wound Scores");
  await gm.add("Foes", { Name: "Wolf", "How many": 8, "Hit points": 13 });
  await gm.startEncounter(HARROW);
  await gm.hit("Brannoc", 19, "Arm");
  await gm.key(10, "Head");
  await gm.key(10, "Leg");
  await gm.key(10, "Hand");
  const rows = gm.roster.getByRole("listitem");
  await expect(rows).toHaveCount(14);
  for (const row of await rows.all()) await expectInView(row);
  await gm.has("Brannoc", /^Brannoc AC 21 9\/58 Arm −2 Head −1 2 more/);
});

test("saves count wounds, and stay in view with the buttons as the sheet scrolls", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Scores");
  const adjust = await button(gm.sheet, "Adjust").boundingBox();
  await expect(gm.sheet.getByRole("img")).toHaveCount(0);
  for (const location of ["Leg", "Arm", "Hand", "Eye", "Ear"]) await gm.key(10, location);
  await button(gm.sheet, "Tumble −1").scrollIntoViewIfNeeded();
  await expectInView(button(gm.sheet, "AC 21"));
  expect(await button(gm.sheet, "Adjust").boundingBox()).toEqual(adjust);
  await tap(gm.sheet, "Reflex +1");
  await expect(gm.dialog.getByRole("listitem")).toHaveText([
    "+3 on the sheet",
    "−1 Painful wound to the leg",
    "−1 Painful wound to the eye",
  ]);
});

test("4e defences count wounds, and the ladder shows the steps reached and the next", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Points");
  const ladder = gm.sheet.getByRole("list", { name: "Lingering effects" }).getByRole("listitem");
  await expect(ladder).toHaveText(["Next: −1 to saving throws at 9"]);
  await gm.key(8, "More", "Wound damage", "Apply");
  await expect(ladder).toHaveCount(6);
  await expect(ladder.last()).toHaveText("Next: Slowed at 4");
  await expect(button(gm.sheet, "Will 18")).toBeVisible();
  await gm.has("Ilsabet", "AC 19");
});

test("the sheet starts at its top for the next creature", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  for (const name of ["Brannoc", "Sister Maud"]) {
    await gm.pick(name);
    for (const location of ["Leg", "Arm", "Hand", "Eye"]) await gm.key(9, location);
  }
  const rest = gm.sheet.locator(".rest");
  await button(gm.sheet, "Use Rope −1").scrollIntoViewIfNeeded();
  await expect(rest).not.toHaveJSProperty("scrollTop", 0);
  await gm.pick("Brannoc");
  await expect(rest).toHaveJSProperty("scrollTop", 0);
});

test("the focus moves with a creature that is moved in the order", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.startEncounter(HARROW);
  await gm.pick("Brannoc");
  for (const [key, place] of [
    ["Shift+ArrowDown", 2],
    ["Shift+ArrowUp", 1],
  ]) {
    await page.keyboard.press(key);
    await expect(gm.roster.getByRole("button").nth(place)).toContainText("Brannoc");
    await expect(gm.creature("Brannoc")).toBeFocused();
  }
});

for (const size of [{ width: 1180, height: 820 }, ...PHONES]) {
  const at = `at ${size.width}×${size.height}`;

  test(`${at} the massive damage save is in view, before the blow and after`, async ({ page }) => {
    await page.setViewportSize(size);
    const gm = await trySample(page, "Wound Scores");
    const reminder = gm.preview.getByText("Massive damage: Fortitude DC 15 or die.").first();
    await gm.pick("Brannoc");
    await gm.key(55);
    await expectInView(reminder);
    await tap(gm.pad, "Torso");
    await expect(gm.last).toContainText("Crippling wound");
    await expectInView(reminder);
  });

  test(`${at} Roll d6 and long names are in view, however many locations`, async ({ page }) => {
    await page.setViewportSize(size);
    const gm = await trySample(page, "Wound Scores");
    const long = "Soft place under the left wing";
    await addLocations(gm, ["Left tentacle"]);
    await gm.pick("Brannoc");
    await gm.key(19);
    for (const name of ["Leg", "Left tentacle", "Roll d6"])
      await expectInView(button(gm.pad, name));
    const cut = (key) => key.scrollWidth > key.clientWidth || key.scrollHeight > key.clientHeight;
    expect(await button(gm.pad, "Left tentacle").evaluate(cut)).toBe(false);

    if (size.width < 640) await gm.tap("‹ Roster");
    await addLocations(gm, ["Tail", long]);
    await gm.pick("Brannoc");
    await expectInView(button(gm.pad, "Roll d6"));
    await tap(gm.pad, "Other");
    expect(await button(gm.pad, long).evaluate(cut)).toBe(false);
    await tap(gm.pad, long);
    await expect(gm.last).toContainText("Serious wound to the soft place");
  });
}

for (const size of PHONES) {
  const at = `at ${size.width}×${size.height}`;

  test(`${at} a 4e blow needs no scroll, and its undo is told`, async ({ page }) => {
    await page.setViewportSize(size);
    const gm = await trySample(page, "Wound Points");
    await gm.pick("Dov");
    for (const name of ["‹ Roster", "Damage", "Natural 20", "7", "Apply", "Undo"]) {
      await expectInView(button(page, name));
    }
    await gm.key(7, "Apply");
    await expectInView(gm.preview.getByText(/^Dov was hit for 7/));
    await gm.tap("Undo");
    await expectInView(gm.preview.getByText(/^Undone: Dov was hit for 7/));
    await gm.tap("‹ Roster");
    await expectInView(gm.last);
    await expect(gm.last).toContainText("Undone");
  });
}

test("Back leaves a phone's pad for the roster, with what was typed", async ({ page }) => {
  await page.setViewportSize(PHONES[0]);
  const gm = await trySample(page, "Wound Scores");
  await gm.pick("Wren");
  await gm.key(4);
  await page.goBack();
  await expect(gm.pad).toBeHidden();
  await gm.hit("Teodric", "");
  await gm.tap("‹ Roster");
  await gm.has("Teodric", "18/22");
});

test("of very many targets the first are listed, and all on request", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.add("Foes", { Name: "Rat", "How many": 44, "Hit points": 5 });
  await gm.tap("Several");
  await gm.roster.locator(".pick").evaluateAll((rows) => rows.forEach((row) => row.click()));
  await gm.key(4);
  await expect(gm.sheet).toContainText("And 10 more");
  await gm.tap("List all 50", "½ Rat 44 saved", "Apply");
  await gm.has("Rat 43", "1/5");
  await gm.has("Rat 44", "3/5");
});
