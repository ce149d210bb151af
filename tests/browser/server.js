// A static server that behaves as GitHub Pages does: a sub-path, gzip only, and max-age=600.
// It serves a copy of the build from memory, so a test can change what is published.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { readFiles, shortDigest } from "../../scripts/digest.mjs";
import { serviceWorkerFor } from "../../scripts/service-worker.mjs";

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const compressed = new WeakMap();

function gzipOnce(content) {
  if (!compressed.has(content)) compressed.set(content, gzipSync(content));
  return compressed.get(content);
}

function send(request, response, path, content) {
  const headers = {
    "cache-control": "max-age=600",
    "content-type": TYPES[extname(path)] ?? "application/octet-stream",
    etag: `W/"${shortDigest(content)}"`,
    vary: "Accept-Encoding",
  };
  if (request.headers["if-none-match"] === headers.etag) {
    return response.writeHead(304, headers).end();
  }
  const gzip = request.headers["accept-encoding"]?.includes("gzip") && !path.endsWith(".png");
  if (gzip) headers["content-encoding"] = "gzip";
  const body = gzip ? gzipOnce(content) : content;
  response.writeHead(200, { ...headers, "content-length": body.length }).end(body);
}

/** Serves `folder` under `base`, on a free port of this machine. */
export async function startServer({ folder = "dist", base = "/woundbook/" } = {}) {
  const build = readFiles(folder);
  const published = new Map();
  const holds = new Set();
  const requests = [];

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, origin);
    requests.push(pathname);
    for (const { pattern, lifted } of holds) if (pattern.test(pathname)) await lifted;
    const path = pathname.replace(/\/$/, "/index.html");
    if (published.has(path)) send(request, response, path, published.get(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;
  const locate = (path) => new URL(path, origin + base).pathname;

  const site = {
    origin,
    url: origin + base,
    /** The build's files as they are on disk, by path. */
    build,
    /** The path of each request so far. */
    requests,

    /** A path is relative to the app, or starts with `/` for a neighbour on the same origin. */
    put: (path, content) => void published.set(locate(path), Buffer.from(content)),
    remove: (path) => void published.delete(locate(path)),

    /** Serves a copy of the build under `path`, and returns its address. */
    mount(path) {
      for (const [name, content] of build) site.put(path + name, content);
      return origin + path;
    },

    /** Leaves matching requests unanswered until the returned function is called. */
    hold(pattern) {
      const hold = { pattern };
      holds.add(hold);
      let lift;
      hold.lifted = new Promise((resolve) => (lift = resolve));
      return () => {
        holds.delete(hold);
        lift();
      };
    },

    /**
     * Publishes another release, whose page has `<meta name="release" content="NAME">`.
     * With `half`, one changed file keeps its old content, as in an upload that is under way.
     */
    publish(name, { half = false } = {}) {
      const files = new Map(build);
      const edit = (path, change) => files.set(path, Buffer.from(change(String(build.get(path)))));
      const marker = `<meta name="release" content="${name}" />`;
      edit("index.html", (html) => html.replace("</head>", `${marker}</head>`));
      edit("worker.js", (script) => `${script}\n// ${name}`);
      files.set("sw.js", Buffer.from(serviceWorkerFor(files)));
      if (half) files.delete("worker.js");
      for (const [path, content] of files) site.put(path, content);
    },

    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },

    /** Comes back on the same port after `stop`. */
    async start() {
      await once(server.listen(port, "127.0.0.1"), "listening");
    },
  };

  site.mount(base);
  for (const content of published.values()) gzipOnce(content);
  return site;
}
