// @ts-check
// What a GM does, timed.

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
 * Puts a value in a field or a list, as a paste or a choice does.
 * @param {Locator} field
 * @param {string} value
 * @param {Sight} [until]
 */
export function fill(field, value, until) {
  return field.evaluate(
    async (/** @type {HTMLInputElement} */ element, { value, until }) => {
      await window.stopwatch.hesitate();
      const act = () => {
        element.value = value;
        for (const name of ["input", "change"]) {
          element.dispatchEvent(new Event(name, { bubbles: true }));
        }
      };
      return (await window.stopwatch.time(act, until)).took;
    },
    { value, until },
  );
}
