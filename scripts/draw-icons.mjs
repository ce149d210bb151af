// Redraws the PNG icons from public/icons/icon.svg. Run it after changing that file.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./find-chromium.mjs";

// Android and iOS cut their own outline, so those icons fill the square. Android may keep only a
// circle 80% as wide.
const FULL_SQUARE = "rect { rx: 0 }";
const INSIDE_CIRCLE = "#mark { scale: 0.82; transform-origin: center }";

const ICONS = [
  // The tab's icon. The page would have to parse an SVG one while it starts.
  { name: "48", size: 48, style: "" },
  { name: "192", size: 192, style: "" },
  { name: "512", size: 512, style: "" },
  { name: "apple-touch", size: 180, style: FULL_SQUARE },
  { name: "maskable", size: 512, style: FULL_SQUARE + INSIDE_CIRCLE },
];

const svg = readFileSync("public/icons/icon.svg", "utf8");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
for (const { name, size, style } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
