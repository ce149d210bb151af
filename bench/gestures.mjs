// @ts-check
// What a GM does, timed.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/**
 * The median of several goes, since one tap may fall early or late in a frame.
 * @param {(turn: number) => Promise<number>} go
 */
export async function typical(go, goes = 9) {
  const times = [];
  for (let turn = 0; turn < goes; turn++) times.push(await go(turn));
  return median(times);
}

/**
 * A button, by its label or its words. A search by role would keep a slowed page busy for long.
 * @param {Page} page
 * @param {string} name
 */
export function button(page, name) {
  const words = JSON.stringify(name);
  return page.locator(`button:is([aria-label=${words}], :text-is(${words}))`).first();
}

/**
 * @param {Page} page
 * @param {number} place
 */
export const creature = (page, place) => page.locator(".roster .pick").nth(place);

/**
 * @param {Locator} target
 * @param {Sight} [until]
 */
export function watchTap(target, until) {
  return target.evaluate(async (/** @type {HTMLElement} */ element, until) => {
    await window.stopwatch.hesitate();
    return window.stopwatch.time(() => element.click(), until);
  }, until);
}

/**
 * @param {Locator} target
 * @param {Sight} [until]
 */
export const tap = async (target, until) => (await watchTap(target, until)).took;

/**
 * Times an event that comes from outside the page.
 * @param {Page} page
 * @param {string} type
 * @param {() => Promise<void>} cause
 * @param {Sight} [until]
 */
export async function watchInput(page, type, cause, until) {
  const watch = await page.evaluateHandle(
    ({ type, until }) => window.stopwatch.timeNext(type, until),
    { type, until },
  );
  await cause();
  return watch.evaluate(({ timed }) => timed);
}

/**
 * A tap by the browser's own input. Unlike a script's click it presses and focuses the button, and
 * its result waits for the screen's next frame.
 * @type {typeof tap}
 */
export const press = async (target, until) =>
  (await watchInput(target.page(), "click", () => target.click(), until)).took;

/**
 * Puts a value in a field or a list, as a paste or a choice does.
 * @param {Locator} field
 * @param {string} value
 * @param {Sight} [until]
 */
export function watchFill(field, value, until) {
  return field.evaluate(
    async (/** @type {HTMLInputElement} */ element, { value, until }) => {
      await window.stopwatch.hesitate();
      const act = () => {
        element.value = value;
        for (const name of ["input", "change"]) {
          element.dispatchEvent(new Event(name, { bubbles: true }));
        }
      };
      return window.stopwatch.time(act, until);
    },
    { value, until },
  );
}

/** @type {(...given: Parameters<typeof watchFill>) => Promise<number>} */
export const fill = async (...given) => (await watchFill(...given)).took;

/**
 * @param {Page} page
 * @param {string} screen
 */
export const link = (page, screen) => page.locator(`nav a:text-is("${screen}")`);

/**
 * @param {Page} page
 * @param {string} label
 */
export const field = (page, label) => page.locator(`label:has(> span:text-is("${label}")) input`);

/** @param {Page} page */
export const openMenu = (page) => tap(page.locator("[title='Campaign menu']"), ["dialog .menu"]);

/**
 * Hands a file to the Restore dialog, and times the reading of it.
 * @param {Page} page
 * @param {string} text
 * @param {Sight} until
 */
export async function chooseBackup(page, text, until) {
  await openMenu(page);
  await tap(button(page, "Restore"), ["dialog input[type=file]"]);
  // A file on disk, as a real one is. Sent as an argument, a large one would keep the page busy.
  const folder = mkdtempSync(join(tmpdir(), "woundbook-"));
  const input = page.locator("dialog input[type=file]");
  try {
    writeFileSync(join(folder, "backup.json"), text);
    return await watchInput(
      page,
      "change",
      () => input.setInputFiles(join(folder, "backup.json")),
      until,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
