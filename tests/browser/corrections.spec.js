// A correction keeps what really happened after it.

import { expect, test } from "./fixtures.js";
import { hands, starting, trySample } from "./gm.js";
import { expectAccessible, goTo, play, region } from "./screens.js";

const ORDER = { Brannoc: 20, Wren: 18, "Sister Maud": 16, Teodric: 14 };

async function correct(gm, entry, fields, ...switches) {
  await goTo(gm.page, "Journal");
  await gm.tap(`Correct entry ${entry}`);
  await gm.fill(fields);
  await gm.tap(...switches, "Confirm");
  await expect(gm.dialog).toBeHidden();
  await goTo(gm.page, "Table");
}

test("a fireball still burns the others when one of its targets is now dead", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.hit("Ogre 1", 12, "Arm");
  await play(page, "Several", /^Ogre 1/, /^Ogre 2/, /^Wren/, 10, "Apply");
  await correct(gm, 1, { Damage: 42 });
  await gm.has("Ogre 1", "Dead");
  await gm.has("Ogre 2", "19/29");
  await gm.has("Wren", "24/34");
});

test("the same creature is acting after an early blow is made to kill", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.startEncounter(ORDER);
  await gm.hit("Wren", 3);
  await gm.tap("Next turn", "Next turn");
  const acting = await gm.current.getByRole("button").first().innerText();
  await correct(gm, 2, { Damage: 99 });
  await gm.has("Wren", "Dead");
  await expect(gm.current.getByRole("button").first()).toHaveText(acting, { useInnerText: true });
});

test("a foe who was cleared stays gone, the week stands, and it can still be looked up", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.startEncounter(ORDER);
  await gm.hit("Ogre 1", 40, "No wound", "Apply");
  await gm.tap("End fight", "End and treat wounds", "A week", "Apply");
  await correct(gm, 2, { Damage: 32 });
  await expect(gm.creature("Ogre 1")).toHaveCount(0);
  await expect(page.getByText("Day 8", { exact: true })).toBeVisible();
  await goTo(page, "Journal");
  await page.getByRole("combobox", { name: "Creature" }).selectOption("Ogre 1 (gone since day 1)");
  await expect(page.getByRole("main")).toContainText("hit Ogre 1 for 32");
  await expect(page.getByRole("main")).not.toContainText("7 days");
});

test("Saved for half and No wound each take the wound away, and a target can change", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.hit("Brannoc", 20, "Arm");
  await gm.hit("Wren", 12, "Leg");
  await correct(gm, 1, {}, "Saved for half");
  await correct(gm, 2, { Target: "Sister Maud" }, "No wound");
  await gm.has("Brannoc", "48/58");
  await gm.has("Wren", "34/34");
  await expect(gm.roster).not.toContainText(/Arm|Leg/);
});

test("a natural 20 that becomes a miss costs no wound point, and a fall has its height", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Points");
  await gm.hit("Ilsabet", 16, "Natural 20", "Apply");
  await correct(gm, 1, {}, "Miss");
  await expect(gm.sheet).toContainText("13 / 13 wound points");
  await correct(gm, 1, { "Fall in feet": 40 }, "Miss");
  await expect(gm.sheet).not.toContainText("13 / 13 wound points");
});

test("days that are no whole number above 0 are refused", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await goTo(page, "Recovery");
  await gm.tap("A week", "Apply");
  await goTo(page, "Journal");
  await gm.tap("Correct entry 1");
  for (const days of ["1.5", "-1"]) {
    await gm.fill({ Days: days });
    await expect(gm.dialog.getByRole("textbox", { name: "Days" })).toHaveAccessibleDescription(
      /Use/,
    );
    await expect(gm.dialog.getByRole("button", { name: "Confirm" })).toBeDisabled();
  }
});

test("a form whose entry another tab has replaced is refused as stale", async ({
  page,
  context,
}) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.hit("Brannoc", 5);
  await goTo(page, "Journal");
  await gm.tap("Correct entry 1");
  await gm.fill({ Damage: 6 });
  const other = hands(await context.newPage());
  await other.page.goto("./");
  await other.tap("Undo");
  await other.hit("Wren", 3);
  await expect(gm.dialog.getByRole("alert")).toBeVisible();
  await expect(gm.dialog.getByRole("button", { name: "Confirm" })).toBeDisabled();
  await other.has("Wren", "31/34");
});

test("on a small phone what changes is in view with Confirm", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await play(page, "Several", /^Ogre 1/, /^Ogre 2/, /^Wren/, 10, "Apply");
  await page.setViewportSize({ width: 360, height: 640 });
  await goTo(page, "Journal");
  await gm.tap("Correct entry 1");
  await gm.fill({ Damage: 12 });
  await expect(region(page, "What changes")).toBeInViewport({ ratio: 1 });
  await expect(gm.dialog.getByRole("button", { name: "Confirm" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test("the journal finds an apostrophe and a minus that are typed with plain keys", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.startEncounter({ ...ORDER, Brannoc: 40 });
  await gm.hit("Wren", 45, "No wound", "Apply");
  await goTo(page, "Journal");
  for (const [words, found] of [
    ["Brannoc's", "Brannoc’s turn"],
    ["-11", "−11 hit points"],
  ]) {
    await page.getByRole("textbox", { name: "Search" }).fill(words);
    await expect(page.locator(".passages li")).toHaveText([new RegExp(found)]);
  }
});

test("a long form says which fields take the dice alone, and Tab never lands behind its preview", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Points");
  await gm.pick("Barrow wight");
  await starting(gm.sheet, "Grave breath").click();
  for (const name of ["Kestrel", "Dov", "Ilsabet"]) await gm.pick(name);
  await gm.key(19, "Apply");
  await goTo(page, "Journal");
  await gm.tap("Correct entry 1");
  await expect(gm.dialog.getByRole("textbox", { name: /damage .*, the dice alone/ })).toBeVisible();
  const { y: top } = await region(page, "What changes").boundingBox();
  for (let stop = 0; stop < 20; stop++) {
    await page.keyboard.press("Tab");
    const { y, height } = await page.locator(":focus").boundingBox();
    expect(y + height).toBeLessThanOrEqual(top);
  }
});

test("a long replay says that it is under way, and follows the latest typing", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.hit("Wren", 3);
  for (let time = 0; time < 5; time++) {
    await gm.add("Foes", { Name: "Rat", "How many": 150, "Hit points": 5 });
  }
  await goTo(page, "Journal");
  await gm.tap("Correct entry 1");
  // Every slice of work now seems to take long, and the next waits for the test.
  await page.evaluate(() => {
    const [now, later] = [Date.now, setTimeout];
    const waiting = [];
    let ahead = 0;
    Date.now = () => now() + (ahead += 100);
    window.setTimeout = (then) => waiting.push(then);
    window.goOn = () => {
      window.setTimeout = later;
      waiting.forEach((then) => then());
    };
  });
  await gm.fill({ Damage: 1 });
  await expect(gm.dialog.getByRole("progressbar", { name: "Replaying" })).toBeVisible();
  await expect(gm.dialog.getByRole("button", { name: "Confirm" })).toBeDisabled();
  await gm.fill({ Damage: 2 });
  await page.evaluate(() => window.goOn());
  await expect(region(page, "What changes")).toContainText("32/34");
  await gm.tap("Confirm");
  await goTo(page, "Table");
  await gm.has("Wren", "32/34");
});
