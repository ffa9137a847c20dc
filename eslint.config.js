import js from "@eslint/js";
import globals from "globals";

// What users write must stay text.
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with h() or svg().",
}));

// An older iPad refuses the whole module.
const lookbehind = {
  selector: "Literal[regex.pattern=/[(][?]<[=!]/]",
  message: "Safari before 16.4 cannot parse a lookbehind.",
};

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["web/**"], rules: { "no-restricted-properties": ["error", ...markup] } },
  { files: ["web/**"], rules: { "no-restricted-syntax": ["error", lookbehind] } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.node } },
];
