// Brings the page into a state in which every box can be measured.

// Where the page showed each element, before the import changed anything.
const seenRects = new Map();
// The elements that are drawn away from their place in the layout: "shifted", or "distorted" in any other way.
const displacements = new Map();

// For each change that is none of the DOM's, a function that takes it back.
const restorers = { animations: [], sheets: [], scrolls: [] };

// A text that changes while the page is still being built. Asking for its height makes the browser load its fonts.
function stateOfPage() {
  for (const image of document.querySelectorAll("img[loading=lazy]")) image.loading = "eager";
  return [document.getElementsByTagName("*").length, document.documentElement?.scrollHeight, document.fonts.status].join();
}

// "content" for text, an image or several boxes side by side, and for any page without scripts. "a placeholder" for
// one empty box, such as the root of an app, or for a few words such as "Loading". Otherwise "nothing".
function whatAppShows() {
  if (document.scripts.length == 0 || !document.body) return "content";
  const text = document.body.innerText?.trim();
  if (text) return text.length <= 40 && /loading|please wait|\u2026|\.\.\./i.test(text) ? "a placeholder" : "content";
  const hasArea = element => element.getBoundingClientRect().width * element.getBoundingClientRect().height > 0;
  const inside = root => [...root.querySelectorAll("*")].flatMap(element =>
    [element, ...(element.shadowRoot ? inside(element.shadowRoot) : [])]);
  const shown = inside(document.body).filter(hasArea);
  const isContent = element => element.matches("img, svg, canvas, video, iframe, input, select, textarea, button")
    || element.innerText?.trim();
  if (shown.some(isContent) || new Set(shown.map(element => element.parentNode)).size < shown.length) return "content";
  return shown.length > 0 ? "a placeholder" : "nothing";
}

const tooLarge = `the page has more than the limit of ${limits.elements} elements.`;

function renderedElements(root, found = []) {
  for (const waiting = [root]; waiting.length > 0;) {
    const element = waiting.pop();
    if (found.push(element) > limits.elements) throw tooLarge;
    for (const child of childElements(element).reverse()) waiting.push(child);
  }
  return found;
}

// An important rule in a layer wins over every rule of the page that is in none.
function addRule(elements, rule) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@layer { ${rule} }`);
  for (const root of [document, ...elements.flatMap(element => element.shadowRoot ?? [])]) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    restorers.sheets.push(() => root.adoptedStyleSheets = root.adoptedStyleSheets.filter(other => other != sheet));
  }
}

// A control named "style" or "children" hides that property of its form, unless it belongs to no form.
function freeFormProperties() {
  for (const control of document.querySelectorAll("button, fieldset, input, object, output, select, textarea")) {
    if ([control.name, control.id].some(name => name in HTMLFormElement.prototype)) control.setAttribute("form", "");
  }
}

// Measuring one word takes time in proportion to its whole text node. Several nodes in a row are laid out as one.
function splitLongTexts(elements) {
  for (const text of elements.flatMap(childrenOf).filter(node => node instanceof Text && node.length > 2000)) {
    const parts = document.createDocumentFragment();
    for (const [part] of text.data.matchAll(/[^]{1,500}[ \t\r\n]*[^ \t\r\n]{0,500}\p{M}*/gu)) parts.append(part);
    text.replaceWith(parts);
  }
}

// Returns the animations that have no end.
function finishAnimations() {
  return treeRoots().flatMap(root => root.getAnimations()).filter(animation => {
    try { animation.finish(); } catch { return true; }
  });
}

function prepare(isRecording) {
  if (html == null || css(html).display == "none") throw "the page shows nothing.";
  if (document.getElementsByTagName("*").length > 4 * limits.elements) throw tooLarge;
  freeFormProperties();
  labelElements(isRecording);
  const elements = renderedElements(html);
  splitLongTexts(elements);
  addRule(elements, "*, ::before, ::after { transition: none !important }");
  for (const { effect, effect: { target } } of finishAnimations()) {
    effect.target = null;
    restorers.animations.push(() => effect.target = target);
  }
  for (const element of elements.filter(element => css(element).contentVisibility == "auto")) {
    element.style.setProperty("content-visibility", "visible", "important");
    element.style.setProperty("contain", "content", "important");
  }
  for (const element of elements.filter(element => element.scrollTop != 0 || element.scrollLeft != 0)) {
    const { scrollTop: top, scrollLeft: left } = element;
    restorers.scrolls.push(() => element.scrollTo({ top, left, behavior: "instant" }));
    element.scrollTo({ top: 0, left: 0, behavior: "instant" });
  }
  for (const element of elements) seenRects.set(element, rectOf(element));
  for (const element of replaceGeneratedBoxes(elements)) seenRects.set(element, rectOf(element));
  removeDisplacements([...seenRects.keys()]);
  measureNaturalSizes([...seenRects.keys()].filter(isReplaced));
  measureAtomicBaselines(html);
}

// Scripts cannot measure ::before and ::after, so each becomes a real element with the same style.
function replaceGeneratedBoxes(elements) {
  const generated = elements.filter(host => !isReplaced(host)).flatMap(host =>
    ["::before", "::after"].map(name => ({ host, name, style: getComputedStyle(host, name) }))
      .filter(({ style }) => !["none", "normal"].includes(style.content) && style.display != "none")
      .map(box => ({ ...box, display: box.style.display, transform: box.style.transform })));
  // A new child changes what selectors such as :first-child match, so the styles around it must be restored.
  const hosts = new Set(generated.map(({ host }) => host)), affected = new Set();
  for (const element of elements) {
    if (hosts.has(parentOf(element)) || affected.has(parentOf(element))) affected.add(element);
  }
  const read = element => layoutProperties.map(name => computed(element, name));
  const earlier = new Map([...affected].map(element => [element, read(element)]));

  // Once a generated box is hidden, its style holds computed values instead of used ones.
  addRule(elements, "::before, ::after { display: none !important }");
  const standIns = generated.map(standInFor);
  generated.forEach(({ host, name }, index) =>
    (host.shadowRoot ?? host)[name == "::before" ? "prepend" : "append"](standIns[index]));
  for (const [element, values] of earlier) {
    read(element).forEach((value, index) => {
      if (value != values[index]) element.style.setProperty(layoutProperties[index], values[index], "important");
    });
  }
  return standIns.flatMap(element => [element, ...element.children]);
}

function standInFor({ host, name, style, display, transform }) {
  const element = document.createElement("generated-box");
  for (const property of [...layoutProperties, ...transformProperties, "filter"]) element.style.setProperty(property, style.getPropertyValue(property), "important");
  element.style.setProperty("display", display, "important");
  element.style.setProperty("transform", transform, "important");
  // A counter's value cannot be read, so one digit stands for it.
  const parts = style.content.match(/(?:url|counters?)\((?:"(?:\\.|[^"\\])*"|[^)])*\)|"(?:\\.|[^"\\])*"|[\w-]+|\//g);
  const shown = parts.includes("/") ? parts.slice(0, parts.indexOf("/")) : parts;
  const unescaped = text => text.replace(/\\([0-9a-f]{1,6}) ?|\\(.)/gi,
    (_, code, character) => character ?? String.fromCodePoint(parseInt(code, 16)));
  const textOf = part => part[0] == '"' ? unescaped(part.slice(1, -1))
    : part.startsWith("counter") ? "1" : { "open-quote": "\u201C", "close-quote": "\u201D" }[part] ?? "";
  for (const part of shown) {
    const image = part.startsWith("url(") && document.createElement("img");
    if (image) image.style.cssText = `all: unset !important; content: ${part} !important`;
    element.append(image || textOf(part));
  }
  labels.set(element, labelOf(host) + name);
  return element;
}

// Afterwards every rectangle is that of the layout. A null translation keeps the element a containing block.
const transformProperties = ["transform", "translate", "rotate", "scale"];
function removeDisplacements(elements) {
  const overrides = [];
  for (const element of elements) {
    const style = css(element);
    if (transformProperties.some(name => style[name] != "none") && (style.display != "inline" || isReplaced(element))) {
      const { a, b, c, d } = new DOMMatrix(style.transform);
      const keepsShape = a == 1 && b == 0 && c == 0 && d == 1
        && ["none", "0deg"].includes(style.rotate) && ["none", "1"].includes(style.scale);
      displacements.set(element, keepsShape ? "shifted" : "distorted");
      overrides.push(...transformProperties.map(name => [element, name, name == "transform" ? "translate(0)" : "none"]));
    }
    if (style.position == "sticky") {
      displacements.set(element, displacements.get(element) ?? "shifted");
      overrides.push([element, "position", "relative"], [element, "inset", "auto"]);
    }
  }
  for (const [element, name, value] of overrides) element.style.setProperty(name, value, "important");
}
