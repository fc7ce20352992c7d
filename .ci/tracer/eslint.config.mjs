import { createRequire } from "node:module";

// The linters are installed with the page's packages.
const require = createRequire(new URL("../../web/", import.meta.url));

export default [
  require("@eslint/js").configs.recommended,
  {
    languageOptions: { globals: require("globals").node },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs" } },
];
