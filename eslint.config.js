import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  {
    files: ["shell/*.js"],
    languageOptions: {
      globals: {
        ...globals.browser,
        APP_WASM: "readonly",
        LATER_WASM: "readonly",
        LIVE_RELOAD: "readonly",
      },
    },
  },
  {
    files: ["shell/service-worker/*.js"],
    languageOptions: {
      globals: {
        ...globals.serviceworker,
        FILES: "readonly",
        RELEASE: "readonly",
        LIVE_RELOAD: "readonly",
      },
    },
  },
  { files: ["scripts/*.mjs"], languageOptions: { globals: globals.node } },
  {
    // These run in Node, and hand functions to the page.
    files: ["tests/**/*.{js,mjs}", "bench/**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, woundbook: "readonly" } },
    // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
