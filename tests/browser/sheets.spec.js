import { expect, test } from "./fixtures.js";
import { newCampaign, tap, trySample } from "./gm.js";

const names = (gm) => gm.roster.locator(".pick .name");

test("scores show as one types, and a wrong entry is refused beside its field", async ({
  page,
}) => {
  const gm = await newCampaign(page, "Wound Scores (3e)");
  await gm.tap("Add a character");
  await gm.fill({ Name: "Ada", Level: 5, Constitution: 14, "Hit points": "4.5" });
  await expect(gm.dialog).toContainText("Painful 7Serious 14Crippling 21");
  await tap(gm.dialog, "Add to roster");
  const hp = gm.dialog.getByRole("textbox", { name: "Hit points" });
  await expect(hp).toBeFocused();
  await expect(hp).toHaveValue("4.5");
  await expect(hp).toHaveAccessibleDescription("Use a whole number.");
  await hp.fill("45");
  await hp.press("Enter");
  await gm.has("Ada", "45/45");
});

test("a name stays text", async ({ page }) => {
  const name = '<b>Ædel "the Red" 火</b>';
  const gm = await newCampaign(page, "Wound Scores (3e)");
  await gm.add("Character", { Name: name, Level: 1, "Hit points": 9, Constitution: 10 });
  await gm.key(1, "Arm");
  await page.reload();
  await expect(names(gm)).toHaveText([name]);
  await page.getByRole("link", { name: "Journal" }).click();
  await expect(page.getByRole("main")).toContainText(`${name} was hit for 1.`);
});

test("foes are numbered, and the only one of its kind is not", async ({ page }) => {
  const gm = await newCampaign(page, "Wound Scores (3e)");
  await gm.add("Foes", { Name: "Goblin", "How many": 3, "Hit points": "2d4+10" });
  await gm.has("Goblin 3", /1[2-8]\/1[2-8]/);
  await gm.pick("Goblin 2");
  await gm.tap("More actions");
  await tap(gm.dialog, "Remove");
  await gm.add("Foes", { Name: "Goblin", "Hit points": 5 });
  await gm.add("Foes", { Name: "Fang", "Hit points": 13 });
  await gm.tap("More actions");
  await tap(gm.dialog, "Copy");
  await expect(names(gm)).toHaveText(["Goblin 1", "Goblin 3", "Goblin 4", "Fang", "Fang 2"]);
});

test("a 4e level and role fill in the usual numbers, and minions share a row", async ({ page }) => {
  const gm = await newCampaign(page, "Wound Points (4e)");
  await gm.add("Foes", { Name: "Bugbear", Level: 4, Role: "Brute" });
  await gm.has("Bugbear", "65/65");
  await gm.add("Foes", { Name: "Kobold", "How many": 5, Rank: "Minion" });
  await gm.hit("Kobold", 3);
  await gm.hit("Kobold", 3, "½", "Apply");
  await gm.has("Kobold", "4/5 standing");
  await expect(gm.roster.getByRole("listitem")).toHaveCount(2);
});

test("by touch alone, hit points go to −4 and an initiative bonus to −1", async ({ page }) => {
  const gm = await trySample(page, "Wound Scores");
  const negate = async (name, digits) => {
    await gm.fill({ [name]: digits });
    const field = gm.dialog.locator(".field", {
      has: page.getByRole("textbox", { name, exact: true }),
    });
    await tap(field, "Change sign");
  };
  await tap(gm.sheet, "Adjust");
  await negate("Hit points", 4);
  await tap(gm.dialog, "Set");
  await gm.has("Brannoc", "−4/58");
  await tap(gm.sheet, "Edit");
  await gm.dialog.getByText("Defences, resistances and notes").click();
  await negate("Initiative", 1);
  await tap(gm.dialog, "Save");
  await expect(gm.last).toContainText("Initiative: −1.");
});

test("the GM can add, regrade, describe and delete a wound, and revive the dead", async ({
  page,
}) => {
  const gm = await trySample(page, "Wound Scores");
  await tap(gm.sheet, "Adjust");
  await tap(gm.dialog, "Add a wound");
  await gm.fill({ Location: "Ear", Side: "left" });
  await tap(gm.dialog, "Save");
  await tap(gm.sheet, "Serious −2 Left ear");
  await gm.fill({ Grade: "Crippling", Description: "Bitten off" });
  await tap(gm.dialog, "Save");
  await expect(gm.sheet).toContainText("Bitten off");
  await tap(gm.sheet, "Crippling −3 Left ear");
  await tap(gm.dialog, "Delete");
  await gm.key(90, "No wound", "Apply");
  await gm.key(5, "Heal", "Apply");
  await expect(gm.preview).toContainText("Nothing more happens to the dead");
  await tap(gm.sheet, "Adjust");
  await gm.fill({ "Hit points": 6, State: "Alive" });
  await tap(gm.dialog, "Set");
  await expect(gm.creature("Brannoc")).toHaveText(/^Brannoc AC 21 6\/58\s*$/);
});

test("notes are kept, and a new tier shows the old and the new Wounds score", async ({ page }) => {
  const gm = await trySample(page, "Wound Points");
  await tap(gm.sheet, "Edit");
  await gm.dialog.getByText("Defences, resistances and notes").click();
  await gm.fill({ Level: 11, Wisdom: 24, Notes: "Owes Dov 40 gold" });
  await expect(gm.dialog).toContainText("The Wounds score goes from 13 to 14.");
  await tap(gm.dialog, "Save");
  await page.reload();
  await expect(gm.sheet).toContainText("14 / 14 wound points");
  await expect(gm.sheet).toContainText("Owes Dov 40 gold");
});

test("a quick foe's typed numbers outlast a new level and rank", async ({ page }) => {
  const gm = await trySample(page, "Wound Points");
  await gm.tap("Add", "Foes");
  await gm.fill({ Name: "Orc boss", Level: 5, Role: "Brute", "Hit points": 100 });
  await gm.fill({ Rank: "Minion" });
  const box = (name) => gm.dialog.getByRole("textbox", { name, exact: true });
  await expect(box("Hit points")).toHaveValue("1");
  await gm.fill({ Rank: "Standard", Level: 6 });
  await expect(box("Hit points")).toHaveValue("100");
  await expect(box("AC")).toHaveValue("18");
});
