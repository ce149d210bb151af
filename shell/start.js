// Starts the wasm. It is inlined after the first screen, together with wasm-bindgen's glue.

import init from "app-glue";

async function start() {
  const response = await fetch(APP_WASM);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${APP_WASM}.`);
  await init({ module_or_path: response });
}

start().catch((error) =>
  window.woundbook.rescue(`The app could not be loaded. Check the connection and reload. ${error}`),
);
