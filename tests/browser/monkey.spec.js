import { expect, test } from "./fixtures.js";
import { trySample } from "./gm.js";

const TAPS = Number(process.env.MONKEY_TAPS ?? 1500);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const TAPS_A_RELOAD = 250;

/** Runs in the page: so many random taps, keys and entries, on whatever a finger could reach. */
async function romp({ seed, taps }) {
  const random = (count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
  const any = (items) => items[random(items.length)];
  const words = [
    "",
    "0",
    "1",
    "3",
    "7",
    "12",
    "20",
    "45",
    "-4",
    "999",
    "99999",
    "2d6+1",
    "Orc",
    "fire 5",
    "<i>火",
  ];
  // These leave the page, or leave it with no campaign.
  const leaves =
    /Back up|backup|Restore|Delete$|Export|Print|window|Show it here|Install|CSV|Erase/;
  for (let tap = 0; tap < taps; tap++) {
    const scope =
      document.querySelector("dialog[open]") ??
      (random(3) ? document : document.querySelector(".pad")) ??
      document;
    const controls = [
      ...scope.querySelectorAll("button:enabled, input:not([type=file]), select, summary, nav a"),
    ];
    const allowed = controls.filter((it) => it.checkVisibility() && !leaves.test(it.textContent));
    const home =
      random(12) === 0 && document.querySelector("nav a:not([aria-current])[href$=table]");
    const control = home || any(allowed);
    if (control.matches("input, select")) {
      control.value = control.matches("select") ? any([...control.options])?.value : any(words);
      for (const name of ["input", "change"])
        control.dispatchEvent(new Event(name, { bubbles: true }));
    } else {
      control.click();
    }
    await new Promise((next) => setTimeout(next));
    if (document.querySelector("#rescue")) throw new Error(document.body.innerText);
  }
}

/** All that the campaign holds, as the journal, the roster and every sheet show it. */
async function standing(gm) {
  await gm.page.keyboard.press("Escape");
  await gm.page.getByRole("link", { name: "Journal", exact: true }).click();
  await gm.page.locator(".journal .status:not(:text('Searching'))").waitFor({ state: "attached" });
  const journal = await gm.page.locator(".passages").allTextContents();
  await gm.page.getByRole("link", { name: "Table", exact: true }).click();
  await gm.pad.waitFor();
  await gm.page.keyboard.press("Escape");
  const table = await gm.page.evaluate(async () => {
    const texts = [".round", ".roster"].map((part) => document.querySelector(part).textContent);
    for (const creature of document.querySelectorAll(".roster [data-id]")) {
      if (texts.length > 30) break;
      creature.click();
      await new Promise((next) => setTimeout(next));
      texts.push(document.querySelector(".sheet").textContent);
    }
    return texts;
  });
  return [...table, ...journal.slice(0, 1)];
}

for (const system of ["Wound Scores", "Wound Points"]) {
  test(`${TAPS} random taps in ${system} never panic, and each reload keeps the state`, async ({
    page,
  }) => {
    test.setTimeout(60_000 + TAPS * 200);
    const gm = await trySample(page, system);
    for (let done = 0; done < TAPS; done += TAPS_A_RELOAD) {
      await page.evaluate(romp, { seed: SEED * 100_000 + done, taps: TAPS_A_RELOAD });
      const before = await standing(gm);
      await page.reload();
      expect(await standing(gm)).toEqual(before);
    }
    await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();
  });
}
