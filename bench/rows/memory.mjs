// @ts-check
// The page's JavaScript heap and wasm memory. A worker has its own, which is not counted.

import { button, link, tap } from "../gestures.mjs";

/** @typedef {import("../rig.mjs").Page} Page */

/** Taps that leave everyone standing, however often they are made. */
const ROUND = ["Temporary", "2", "Apply", "1", "Apply", "Undo", "Redo", "Next turn", "Undo"];

/** @param {Page} page */
async function megabytes(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return (usedSize + (await page.evaluate(() => window.wasmMemory.buffer.byteLength))) / 1e6;
}

/** The app keeps its memory to itself, so this takes it as the wasm is instantiated. */
function catchWasmMemory() {
  for (const name of /** @type {const} */ (["instantiate", "instantiateStreaming"])) {
    const make = WebAssembly[name];
    /** @param {unknown[]} given */
    const watched = async (...given) => {
      const made = await Reflect.apply(make, WebAssembly, given);
      window.wasmMemory ??= (made.instance ?? made).exports.memory;
      return made;
    };
    Object.assign(WebAssembly, { [name]: watched });
  }
}

/**
 * Each round picks a creature, and then taps the buttons of `ROUND`.
 * @param {Page} page
 * @param {number} taps
 */
function play(page, taps) {
  return page.evaluate(
    async ({ names, rounds }) => {
      /** @param {Element | undefined} target */
      const press = (target) => {
        if (!(target instanceof HTMLElement)) throw new Error("A button of the round is missing.");
        target.click();
        return new Promise((resolve) => setTimeout(resolve));
      };
      /** @param {string} name */
      const named = (name) =>
        [...document.querySelectorAll("button")].find(
          (one) => (one.ariaLabel ?? one.firstChild?.textContent) === name,
        );
      for (let round = 0; round < rounds; round++) {
        await press(document.querySelectorAll(".roster .pick")[round % 8]);
        for (const name of names) await press(named(name));
      }
    },
    { names: ROUND, rounds: taps / (ROUND.length + 1) },
  );
}

/** @type {(size: import("../campaigns.mjs").Size, taps: number) => Scene} */
const sitting = (size, taps) => async (rig) => {
  const page = await rig.withCampaigns(size);
  await page.addInitScript(catchWasmMemory);
  await page.reload();
  await page.locator(".pad").waitFor();
  await tap(link(page, "Journal"), [".passages li"]);
  await tap(link(page, "Table"), [".pad"]);
  await tap(button(page, "Start encounter"), ["dialog form"]);
  await tap(button(page, "Roll for everyone"), [".round", "Round 1"]);
  await play(page, 200);
  const used = await megabytes(page);
  await play(page, taps);
  return { used, grown: (await megabytes(page)) - used };
};

/** @type {Row[]} */
export const rows = [
  {
    id: "memory-large",
    title: "Heap and wasm memory, with 100 creatures and 50,000 entries",
    figure: [sitting({ creatures: 100, entries: 50_000 }, 0), "used"],
    unit: "MB",
    budget: 32,
  },
  {
    id: "memory-growth",
    title: "Memory gained over 2,000 taps, 8 creatures",
    figure: [sitting({}, 2000), "grown"],
    unit: "MB",
  },
];
