import { expect, test } from "./fixtures.js";
import { button, expectAccessible, field } from "./exchange.js";
import { hands, newCampaign, tap, trySample } from "./gm.js";

const unfold = (gm) => gm.dialog.getByText("Defences, resistances and notes").click();

test("a 3e sheet keeps regeneration, what stops it, and fast healing apart", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await tap(gm.sheet, "Edit");
  await unfold(gm);
  await gm.fill({ Regeneration: 5, "Regeneration stopped by": "silver", "Fast healing": 2 });
  await expect(button(gm.dialog, "Insubstantial")).toHaveCount(0);
  await unfold(gm);
  await tap(gm.dialog, "Save");
  const stops = field(page, "Regeneration stopped by");
  await expect(stops).toBeFocused();
  await expect(stops).toHaveAccessibleDescription(/“silver” is not one of/);
  await expectAccessible(page);
  await stops.fill("fire and acid");
  await tap(gm.dialog, "Save");
  await page.reload();
  await gm.tap("More actions", "Print");
  await expect(page.getByRole("article")).toContainText(
    "Regeneration 5, stopped by fire and acid · Fast healing 2",
  );
});

test("a 4e sheet can be insubstantial, which halves a blow", async ({ page }) => {
  const gm = await newCampaign(page, "Wound Points (4e)");
  await gm.add("Foes", { Name: "Wraith", "Hit points": 40 });
  await tap(gm.sheet, "Edit");
  await unfold(gm);
  await expect(field(page, "Fast healing")).toHaveCount(0);
  await tap(gm.dialog, "Insubstantial", "Save");
  await gm.hit("Wraith", 10);
  await gm.has("Wraith", "35/40");
});

test("a quick foe that is given abilities is told that its typed score holds", async ({ page }) => {
  const gm = await newCampaign(page, "Wound Points (4e)");
  await gm.add("Foes", { Name: "Bugbear", "Hit points": 40 });
  await tap(gm.sheet, "Edit");
  const holds = gm.dialog.getByText("The Wounds score was typed in, and holds");
  await expect(field(page, "Strength")).toBeVisible();
  await expect(holds).toBeHidden();
  const abilities = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];
  await gm.fill(Object.fromEntries(abilities.map((ability) => [ability, 18])));
  await expect(holds).toBeVisible();
  await expect(gm.dialog).toContainText("Wounds score 12");
  await tap(gm.dialog, "Use the average");
  await expect(gm.dialog).toContainText("Wounds score 18");
  await tap(gm.dialog, "Save");
  await expect(gm.sheet).toContainText("18 / 18");
});

test("a name that shows nothing is refused", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.tap("Add", "Foes");
  await gm.fill({ Name: "\u200b", "Hit points": 5 });
  await tap(gm.dialog, "Add to roster");
  await expect(field(page, "Name")).toHaveAccessibleDescription("Give it a name.");
  await expect(field(page, "Name")).toBeFocused();
});

test("Back and Escape ask before they lose a typed sheet, and only then", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.tap("Add");
  await gm.fill({ Name: "Ada" });
  await page.goBack();
  await tap(gm.dialog, "Keep editing");
  await expect(field(page, "Name")).toHaveValue("Ada");
  await page.keyboard.press("Escape");
  await tap(gm.dialog, "Discard");

  await tap(gm.sheet, "Edit");
  await gm.fill({ "Hit points": 60 });
  await page.keyboard.press("Escape");
  await tap(gm.dialog, "Keep editing");
  await gm.fill({ "Hit points": 58 });
  await page.keyboard.press("Escape");
  await expect(gm.dialog).toBeHidden();
  await gm.has("Brannoc", "58/58");
});

test("a creature with no Constitution can be made to take criticals", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await tap(gm.sheet, "Edit");
  await unfold(gm);
  await tap(gm.dialog, "No Constitution", "Takes criticals");
  await expect(button(gm.dialog, "Takes no criticals")).toHaveCount(0);
  await tap(gm.dialog, "Save");
  await tap(gm.sheet, "Edit");
  await unfold(gm);
  await expect(button(gm.dialog, "Takes criticals")).toHaveAttribute("aria-pressed", "true");
});

test("a refusal unfolds a field that was never in view", async ({ page }) => {
  const gm = await newCampaign(page, "Wound Points (4e)");
  await gm.tap("Add", "Import");
  await page.getByRole("textbox", { name: /^Paste/ }).fill("Name,Level,HP,Resist\nAda,1,20,mud 5");
  await expect(field(page, "Resist")).toHaveAccessibleDescription(/mud/);
});

test("adding from one tab of Add keeps what is typed on another", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  await gm.tap("Add");
  await gm.fill({ Name: "Ada", Level: 1, "Hit points": 9, Constitution: 10 });
  await tap(gm.dialog, "Foes");
  await gm.fill({ Name: "Imp", "Hit points": 5 });
  await tap(gm.dialog, "Add to roster");
  await expect(gm.dialog).toContainText("What you began under Character is still here.");
  await expect(field(page, "Name")).toHaveValue("Ada");
  await tap(gm.dialog, "Add to roster");
  await expect(gm.dialog).toBeHidden();
  await gm.has("Imp", "5/5");
  await gm.has("Ada", "9/9");
});

test("a dialog closes when another tab removes its creature, unless it holds typing", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Scores");
  const other = hands(await page.context().newPage());
  await other.page.goto("./");
  await gm.tap("More actions");
  await expect(button(gm.dialog, "Copy")).toBeVisible();
  await other.tap("More actions", "Remove");
  await expect(gm.dialog).toBeHidden();

  await gm.pick("Wren");
  await tap(gm.sheet, "Edit");
  await gm.fill({ Name: "Wren the Bold" });
  await other.pick("Wren");
  await other.tap("More actions", "Remove");
  await expect(page.locator(".roster")).not.toContainText("Wren");
  await expect(field(page, "Name")).toHaveValue("Wren the Bold");
});

test("two tabs that edit one sheet keep both attacks and notes, and ask about one field", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Scores");
  const other = hands(await page.context().newPage());
  await other.page.goto("./");
  for (const [tab, name, hp] of [
    [gm, "kick", 60],
    [other, "punch", 61],
  ]) {
    await tap(tab.sheet, "Edit");
    await unfold(tab);
    await tab.fill({
      "New attack": `${name} +8 (1d4+3)`,
      Notes: `Likes to ${name}`,
      "Hit points": hp,
    });
  }
  await other.tap("Save");
  await gm.has("Brannoc", "/61");
  await gm.tap("Save");
  await expect(gm.dialog).toContainText("Another tab has changed the same thing");
  await gm.tap("Save");
  await gm.has("Brannoc", "/60");
  for (const words of ["Kick", "Punch", "Likes to kick", "Likes to punch"]) {
    await expect(gm.sheet).toContainText(words);
  }
});
