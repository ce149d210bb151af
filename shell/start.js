// Starts the wasm. It is inlined after the first screen, together with wasm-bindgen's glue.

import init from "app-glue";

/** Opening a stored campaign needs both parts, so they travel side by side. */
function preloadLaterPart() {
  if (!LATER_WASM || !document.documentElement.hasAttribute("data-returning")) return;
  const hint = { rel: "preload", as: "fetch", crossOrigin: "", href: LATER_WASM };
  document.head.append(Object.assign(document.createElement("link"), hint));
}

async function start() {
  preloadLaterPart();
  const response = await fetch(APP_WASM);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${APP_WASM}.`);
  await init({ module_or_path: response });
}

start().catch((error) =>
  window.woundbook.rescue(`The app could not be loaded. Check the connection and reload. ${error}`),
);
