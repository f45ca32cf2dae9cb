import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // A skin's text must stay text.
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  {
    files: ["tests/*.test.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.property.name='getByRole'] > * > Property[key.name='name']",
          message: "This matches a part of a name. Use Player.control.",
        },
      ],
    },
  },
  // These hand some of their functions to the page.
  {
    files: ["bench/**", "tests/**", "tools/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
