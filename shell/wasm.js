// Fetches and compiles the app's wasm, while the rest of the page is still being read.

/** @param {string} name */
async function compile(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  // Only what is streamed can have its machine code cached, and only this type can be streamed.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Starts now. A failure is reported by whoever waits for the result.
 * @param {string} name
 */
function compileAhead(name) {
  const module = compile(name);
  module.catch(() => {});
  return module;
}

/** @param {boolean} returning Whether a campaign is stored. Opening one needs both parts. */
export function compileApp(returning) {
  const first = compileAhead(APP_WASM);
  let ahead = LATER_WASM && returning ? compileAhead(LATER_WASM) : null;
  return {
    first,
    /** A second call tries afresh. */
    later() {
      const module = ahead ?? compile(LATER_WASM ?? "");
      ahead = null;
      return module;
    },
  };
}
