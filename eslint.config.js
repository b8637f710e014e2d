import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";

const NAMES_STAY_TEXT = "Names and chat must stay text, so the client never writes raw HTML.";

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
    ],
    "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    "no-var": "error",
    "prefer-const": "error",
  },
});
