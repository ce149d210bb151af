// Cuts the app's wasm in two: what a first blow needs, and what can arrive later.
// Trunk has no step between linking and wasm-bindgen, so this starts again from the linker's file.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shortDigest } from "./digest.mjs";

const OPTIMISE = [
  "-Oz",
  "--converge",
  // Large functions with one caller compress better apart, and are compiled only if they are called.
  "--one-caller-inline-max-function-size=40",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
  "--enable-reference-types",
  "--enable-multivalue",
  "--strip-debug",
  "--strip-producers",
];

/**
 * Whether the app was built with the `split` feature, and so cannot run in one piece.
 * @param {string} stage
 */
export function wantsSplitting(stage) {
  return readFileSync(join(stage, "app.js"), "utf8").includes("__wasm_split_placeholder__");
}

/**
 * @param {string} command
 * @param {string[]} args
 */
function run(command, ...args) {
  return execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/**
 * @param {string} text
 * @param {string} old
 * @param {string} replacement
 */
function replace(text, old, replacement) {
  if (!text.includes(old)) throw new Error(`The splitter's loader no longer has ${old}`);
  return text.replace(old, replacement);
}

/**
 * Replaces the staged `app_bg.wasm` and `app.js`, and adds the later part and its loader.
 * @param {string} stage
 * @returns {string} The file name of the later part.
 */
export function split(stage) {
  const metadata = JSON.parse(run("cargo", "metadata", "--format-version=1", "--no-deps"));
  const profile = process.env.TRUNK_PROFILE ?? "release";
  const linked = join(metadata.target_directory, "wasm32-unknown-unknown", profile, "app.wasm");
  const work = mkdtempSync(join(stage, ".split-"));
  /** @param {string} name */
  const made = (name) => join(work, name);

  run("wasm-split-cli", "--out-name=app", linked, work);
  const keepLinks = ["--no-demangle", "--keep-lld-exports"];
  run("wasm-bindgen", "--target=web", ...keepLinks, "--out-dir", work, made("app.wasm"));
  run("wasm-opt", ...OPTIMISE, made("app_bg.wasm"), "-o", join(stage, "app_bg.wasm"));
  run("wasm-opt", ...OPTIMISE, made("split_later.wasm"), "-o", made("later.wasm"));

  const later = `later-${shortDigest(readFileSync(made("later.wasm")))}.wasm`;
  // The shell has often begun to compile the later part before the app asks for it.
  let loader = readFileSync(made("__wasm_split.js"), "utf8");
  loader = replace(
    loader,
    'fetch(new URL("./split_later.wasm", import.meta.url))',
    "window.woundbook.wasm.later()",
  );
  loader = replace(
    loader,
    "WebAssembly.instantiateStreaming(src, imports)",
    "WebAssembly.instantiate(await src, imports)",
  );
  writeFileSync(join(stage, "__wasm_split.js"), loader);
  renameSync(made("later.wasm"), join(stage, later));
  renameSync(made("app.js"), join(stage, "app.js"));
  rmSync(work, { recursive: true });
  return later;
}
