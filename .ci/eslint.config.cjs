const { builtinRules } = require("eslint/use-at-your-own-risk");

const recommended = Object.fromEntries(
  [...builtinRules].filter(([, rule]) => rule.meta.docs.recommended).map(([name]) => [name, "error"]));
const readOnly = names => Object.fromEntries(names.split(" ").map(name => [name, "readonly"]));
const browser = readOnly(
  "addEventListener CSS CSSStyleSheet document DOMMatrix DOMRect Element Event getComputedStyle HTMLFormElement "
  + "Image innerHeight innerWidth location MutationObserver Node NodeFilter Range requestAnimationFrame setTimeout Text window");

module.exports = [
  { rules: { ...recommended, "no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: browser } },
  // The parts of the import script share one scope, so their names are checked once they are joined.
  { files: ["**/PageImport/Script/*.js"], rules: { "no-undef": "off", "no-unused-vars": "off" } },
  { files: ["import-script.js"], languageOptions: { globals: readOnly("selector keepsNames limits") } },
];
