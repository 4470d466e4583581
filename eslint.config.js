import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "data/", "dist/", "**/templates/", "**/bundles/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**", "tools/**"], languageOptions: { globals: globals.node } },
];
