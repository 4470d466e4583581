import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

const LOOKBEHIND = String.raw`Literal[regex.pattern=/\(\?<[=!]/]`;
// An old browser has these in part, or loses only a nicety without them.
const HARMLESS_STYLES = {
  allowAtRules: ["page"],
  allowSelectors: ["focus-visible"],
  allowProperties: ["accent-color", "clip", "color-scheme", "outline", "overscroll-behavior-y", "user-select"],
  allowPropertyValues: { "break-after": ["avoid"], "break-before": ["avoid"], "word-break": ["break-word"] },
};

export default [
  { ignores: [".venv/", "data/", "dist/", "**/templates/", "**/bundles/"] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["tests/**/*.js", "tools/**/*.js"], languageOptions: { globals: globals.node } },

  // The oldest browsers in package.json are those of 2021. tools/browsers.js checks what scripts call.
  {
    files: ["**/static/**/*.js"],
    languageOptions: { ecmaVersion: 2021 },
    rules: {
      "no-restricted-syntax": ["error", { selector: LOOKBEHIND, message: "Safari 15 lacks this." }],
    },
  },
  {
    files: ["**/static/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available: 2021, ...HARMLESS_STYLES }] },
  },
];
