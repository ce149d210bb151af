// Finds the Chromium that the tests and the benchmark drive. Run alone, it prints the path.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const COMMANDS = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
const MAC_APPS = ["Chromium", "Google Chrome"];

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** For Playwright's `launch`, which already switches off the browser's own background traffic. */
export const launchOptions = { executablePath: findChromium(), args: ["--disable-quic"] };

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (launchOptions.executablePath) console.log(launchOptions.executablePath);
  else process.exitCode = 1;
}
