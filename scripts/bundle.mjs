// Minifies the scripts and the styles with esbuild.

import { existsSync, readdirSync } from "node:fs";
import { buildSync } from "esbuild";

/** The oldest browsers that the output is written for. */
const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/** These come first because the other sheets build on them. */
const FIRST_SHEETS = ["tokens.css", "controls.css", "base.css", "tags.css"];

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  const { outputFiles } = buildSync({
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants Global names to replace by these values.
 * @param {import("esbuild").BuildOptions} [options]
 */
export function bundleScript(entry, constants, options) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  return bundle({ entryPoints: [entry], format: "iife", define, ...options });
}

/** Every sheet in style/, then the shell's own. */
export function bundleStyles() {
  const found = existsSync("style") ? readdirSync("style").sort() : [];
  const ordered = new Set([...FIRST_SHEETS.filter((name) => found.includes(name)), ...found]);
  const sheets = [...ordered].filter((name) => name.endsWith(".css"));
  const contents = [...sheets.map((name) => `style/${name}`), "shell/shell.css"]
    .map((path) => `@import "./${path}";`)
    .join("");
  return bundle({ stdin: { contents, loader: "css", resolveDir: "." } });
}
