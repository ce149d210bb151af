// @ts-check
// The browser and the server that a scene runs on.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/find-chromium.mjs";
import { startServer } from "../tests/browser/server.js";
import { storedKeys } from "./campaigns.mjs";
import { button } from "./gestures.mjs";
import { installStopwatch } from "./stopwatch.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").BrowserContext} Profile */
/** @typedef {Awaited<ReturnType<typeof startRig>>} Rig */

const SLOWDOWN = 4;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/**
 * Slows the page's own thread. Chromium cannot slow a worker.
 * @param {Page} page
 */
export async function throttle(page, { network = false } = {}) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  if (!network) return;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
}

/**
 * Waits until the app has its offline copy and its mirror, as it would on any later visit.
 * @param {Page} page
 * @param {number} keys
 */
function settle(page, keys) {
  return page.evaluate(async (keys) => {
    const done = async () =>
      navigator.serviceWorker.controller?.state === "activated" &&
      (await window.woundbook.mirror.keys()).length >= keys;
    while (!(await done())) {
      if (performance.now() > 60_000) throw new Error("The app never finished starting.");
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }, keys);
}

/** @param {string} folder */
export async function startRig(folder) {
  const site = await startServer({ folder });
  const baseline = `${site.origin}/baseline.html`;
  site.put("/baseline.html", readFileSync(new URL("baseline.html", import.meta.url)));
  const browser = await chromium.launch(launchOptions);

  /** A page in a profile that has never been used. */
  async function newPage() {
    const profile = await browser.newContext({ viewport: { width: 1180, height: 820 } });
    profile.setDefaultTimeout(60_000);
    await profile.addInitScript(installStopwatch);
    return profile.newPage();
  }

  /**
   * The app at full speed, with these campaigns stored and the first of them open.
   * @param {import("./campaigns.mjs").Size[]} sizes
   */
  async function withCampaigns(...sizes) {
    const stored = sizes.flatMap((size) => Object.entries(storedKeys(size)));
    const open = stored.find(([key]) => key.includes(":head:"))?.[0].split(":")[2];
    const page = await newPage();
    await page.goto(baseline);
    await page.evaluate(
      (pairs) => void Object.assign(localStorage, Object.fromEntries(pairs)),
      [...stored, ["woundbook:open", open]],
    );
    await page.goto(site.url);
    await page.locator(".pad").waitFor();
    await settle(page, stored.length);
    return page;
  }

  /** The app at full speed, on the Wound Scores sample, with its party of four made up to `party`. */
  async function withSample(party = 4) {
    const page = await newPage();
    await page.goto(site.url);
    await button(page, "Try Wound Scores").click();
    for (let number = 5; number <= party; number++) {
      await page.getByRole("button", { name: "Add", exact: true }).click();
      await button(page, "Import").click();
      await page
        .locator("dialog textarea")
        .fill(`Name,Level,HP,Con,AC\nSquire ${number},6,40,12,17`);
      await page.getByText("Found 1 creature.").waitFor();
      await page.locator("dialog button[type=submit]").click();
      await page.locator(".roster .pick", { hasText: `Squire ${number}` }).waitFor();
    }
    await settle(page, 1);
    return page;
  }

  return {
    app: site.url,
    baseline,
    version: browser.version(),
    newPage,
    withCampaigns,
    withSample,
    clear: () => Promise.all(browser.contexts().map((profile) => profile.close())),
    stop: () => Promise.all([browser.close(), site.stop()]),
  };
}
