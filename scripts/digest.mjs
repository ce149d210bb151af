// Digests, for file names, the content security policy and the service worker's list.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * In the form that both `integrity` and a content security policy take.
 * @param {string | Buffer} content
 */
export function integrity(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/** @param {string | Buffer} content */
export function shortDigest(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/**
 * Every file under `folder`, by its path with forward slashes.
 * @param {string} folder
 * @returns {Map<string, Buffer>}
 */
export function readFiles(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
  return new Map(
    paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]),
  );
}
