// Writes the service worker of one release.

import { readFileSync } from "node:fs";
import { bundleScript } from "./bundle.mjs";
import { integrity, shortDigest } from "./digest.mjs";

const SOURCE = "shell/service-worker/sw.js";

/**
 * Hosts do not publish hidden files, and one missing file would fail the whole install.
 * @param {string} path
 */
function isKeptOffline(path) {
  return path !== "sw.js" && !/(^|\/)\./.test(path);
}

/**
 * The page goes by the folder's own address: some hosts redirect `index.html` there, and a
 * redirected response cannot answer a navigation.
 * @param {string} path
 */
function address(path) {
  return path === "index.html" ? "" : encodeURI(path);
}

/**
 * @param {Map<string, Buffer>} files The release's files, by path.
 * @param {boolean} [liveReload]
 */
export function serviceWorkerFor(files, liveReload = false) {
  const FILES = Object.fromEntries(
    [...files]
      .filter(([path]) => isKeptOffline(path))
      .map(([path, content]) => [address(path), integrity(content)]),
  );
  const RELEASE = shortDigest(JSON.stringify(FILES) + readFileSync(SOURCE, "utf8"));
  return bundleScript(SOURCE, { FILES, RELEASE, LIVE_RELOAD: liveReload });
}
