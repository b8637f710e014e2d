import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";

const NAMES_STAY_TEXT = "Names and chat must stay text, so the client never writes raw HTML.";
const TOO_NEW = "A television's Chromium 87 lacks this. Do without, or supply it in shared/old-browsers.js.";
const OLD_BROWSERS = "src/homegame/web/shared/old-browsers.js";

// tsc refuses whatever is newer than ES2022. These are the rest of what came after Chromium 87.
const NEW_SYNTAX = [
  "StaticBlock",
  "AwaitExpression:not(:function *)",
  "BinaryExpression > PrivateIdentifier",
  "Literal[regex.flags=/d/]",
];
const NEW_GLOBALS = ["structuredClone", "reportError", "navigation", "CloseWatcher"];
const NEW_PROPERTIES = [
  ...["randomUUID", "showPicker", "showPopover", "checkVisibility", "startViewTransition", "throwIfAborted", "inert"].map(
    (property) => ({ property }),
  ),
  ...["timeout", "any", "abort"].map((property) => ({ object: "AbortSignal", property })),
  ...["canParse", "parse"].map((property) => ({ object: "URL", property })),
];

export default defineConfig({ ignores: ["src/homegame/web/vendor/"] }, {
  files: ["src/homegame/web/**/*.js", "tests/client/*.js"],
  extends: [js.configs.recommended],
  languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  rules: {
    eqeqeq: ["error", "always", { null: "ignore" }],
    "no-eval": "error",
    "no-implied-eval": "error",
    "no-new-func": "error",
    "no-restricted-properties": [
      "error",
      ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: NAMES_STAY_TEXT })),
      ...NEW_PROPERTIES.map((named) => ({ ...named, message: TOO_NEW })),
    ],
    "no-restricted-globals": ["error", ...NEW_GLOBALS.map((name) => ({ name, message: TOO_NEW }))],
    "no-restricted-syntax": ["error", ...NEW_SYNTAX.map((selector) => ({ selector, message: TOO_NEW }))],
    "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    "no-var": "error",
    "prefer-const": "error",
  },
}, {
  files: [OLD_BROWSERS],
  languageOptions: { ecmaVersion: 5, sourceType: "script" },
  rules: { "no-var": "off" },
}, {
  files: ["tests/client/*.js"],
  rules: { "no-restricted-globals": "off", "no-restricted-syntax": "off" },
});
