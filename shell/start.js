// Starts the wasm. It is inlined after the first screen, together with wasm-bindgen's glue.

import init from "app-glue";

const { wasm, rescue } = window.woundbook;

wasm.first
  .then((module) => init({ module_or_path: module }))
  .catch((error) =>
    rescue(`The app could not be loaded. Check the connection and reload. ${error}`),
  );
