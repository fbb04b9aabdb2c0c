import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: { ...globals.browser, PARTS: "readonly", VERSION: "readonly" } },
    // Users' text reaches the page, so nothing may parse markup.
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["src/browser/*.js"], rules: { "no-undef": "off" } },
  { files: ["tests/*/*.js", "bench/*.js", "web/site/build.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
