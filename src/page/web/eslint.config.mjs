import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(js.configs.recommended, typescript.configs.strictTypeChecked, {
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    // TypeScript knows the globals.
    "no-undef": "off",
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    "@typescript-eslint/no-floating-promises": [
      "error",
      { allowForKnownSafeCalls: [{ from: "package", name: "test", package: "node:test" }] },
    ],
    "no-restricted-syntax": [
      "error",
      {
        selector: "JSXText[value=/[A-Za-z]{2}/]",
        message: "Sentences belong in the Fluent catalogues.",
      },
      {
        selector: "Identifier[name=/^(inner|outer)HTML$/], [name=dangerouslySetInnerHTML]",
        message: "Users' text must stay text.",
      },
    ],
  },
});
