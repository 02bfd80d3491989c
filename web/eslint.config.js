import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      complexity: ["error", 20],
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Text from a puzzle must stay text." },
      ],
    },
  },
  { languageOptions: { globals: globals.browser } },
  {
    files: ["web/{test,tools}/**", "bindings/wasm/src/{program,disk}.js"],
    languageOptions: { globals: globals.node },
  },
  {
    // What the script engine of Tiled 1.8 understands.
    files: ["integrations/tiled/**"],
    languageOptions: {
      ecmaVersion: 2017,
      sourceType: "script",
      globals: { tiled: false, FileInfo: false, Process: false, Qt: false },
    },
  },
];
