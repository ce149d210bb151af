// Steps that the tests of imports, the bestiary, links and printing share.

import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";
import { axeFindings, play } from "./screens.js";
import { trySample } from "./gm.js";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
export const button = (within, name) =>
  within.getByRole("button", { name, exact: typeof name === "string" });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const items = (page, name) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem");

export async function openSample(page, system = "Scores") {
  await trySample(page, `Wound ${system}`);
}

export const openMenu = (page) => page.getByTitle("Campaign menu").click();

export async function paste(page, text) {
  await play(page, "Add", "Import");
  await page.getByRole("textbox", { name: /^Paste/ }).fill(text.toString());
}

/** Stat lines for so many invented foes. */
export const horde = (count) =>
  Array.from(
    { length: count },
    (_, n) =>
      `Mire Imp ${n}th: CR 1; Small fey; HD 2d6+2; hp ${5 + n}; Init +2; AC 14; ` +
      "Str 8, Dex 14, Con 12, Int 9, Wis 10, Cha 11.",
  ).join("\n\n");

/** Checks the page with axe in both themes, and that nothing runs off a 320 px screen. */
export async function expectAccessible(page) {
  const size = page.viewportSize();
  for (const [colorScheme, width] of [
    ["dark", 320],
    ["light", size.width],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ ...size, width });
    expect(await axeFindings(page)).toEqual([]);
    const spills = await page
      .locator("dialog[open], main.papers, .paper, .tabs button")
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(spills).toBe(0);
  }
}
