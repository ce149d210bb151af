// @ts-check
// The browser and the server that a scene runs on.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/find-chromium.mjs";
import { startServer } from "../tests/browser/server.js";
import { storedKeys } from "./campaigns.mjs";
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
    while (!(await done())) await new Promise((resolve) => setTimeout(resolve, 100));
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

  return {
    app: site.url,
    baseline,
    version: browser.version(),
    newPage,
    withCampaigns,
    clear: () => Promise.all(browser.contexts().map((profile) => profile.close())),
    stop: () => Promise.all([browser.close(), site.stop()]),
  };
}
