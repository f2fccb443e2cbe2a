// Questions about one element.

const html = document.documentElement;
// A page without a doctype is laid out by the rules of old browsers.
const hasQuirks = document.compatMode == "BackCompat";
const sides = ["top", "right", "bottom", "left"];
const tooDeep = `the page is deeper than the limit of ${limits.levels} levels. Use --select to take a part of it.`;
const round = number => Math.max(-1e7, Math.min(1e7, Math.round(number * 64) / 64));
const px = number => round(number) + "px";
// Chromium cuts each length down to 1/64 of a pixel. A scene that did not would drift away along a long page.
const asLaidOut = value => /^-?[\d.]+px$/.test(value) ? px(Math.trunc(parseFloat(value) * 64 + 1e-3 * Math.sign(parseFloat(value))) / 64) : value;

// `css` has used values, which are in pixels. `computed` keeps percentages, `auto` and `fr` as they are.
const usedStyles = new Map();
const css = element => usedStyles.get(element) ?? usedStyles.set(element, getComputedStyle(element)).get(element);
const computed = (element, name) => element.computedStyleMap().get(name)?.toString() ?? "";
const used = (element, name) => parseFloat(css(element).getPropertyValue(name)) || 0;
const rectOf = element => element.getBoundingClientRect();
const edge = (element, side) => used(element, `border-${side}-width`) + used(element, "padding-" + side);

function inset(rect, by) {
  const [top, right, bottom, left] = sides.map(by);
  const size = [rect.width - left - right, rect.height - top - bottom].map(length => Math.max(0, length));
  return new DOMRect(rect.left + left, rect.top + top, ...size);
}
const marginBox = element => inset(rectOf(element), side => -used(element, "margin-" + side));
const paddingBox = element => inset(rectOf(element), side => used(element, `border-${side}-width`));
const contentBox = element => inset(rectOf(element), side => edge(element, side));
const sizingBox = element => css(element).boxSizing == "border-box" ? rectOf(element) : contentBox(element);

// Parents and children are those that the browser renders: through shadow roots and slots.
const parentOf = element => element.assignedSlot ?? element.parentElement ?? element.parentNode?.host;
function childrenOf(element) {
  if (isReplaced(element) || css(element).contentVisibility == "hidden") return [];
  if (element.localName == "details" && !element.open) {
    return [summaryOf(element)].filter(summary => summary && css(summary).display != "none");
  }
  const assigned = element.assignedNodes?.() ?? [];
  return (assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes]).filter(child =>
    child.nodeType == Node.TEXT_NODE
    || (child.nodeType == Node.ELEMENT_NODE && css(child).display != "none" && child.localName != "noscript"));
}
const childElements = element => childrenOf(element).filter(child => child.nodeType == Node.ELEMENT_NODE);
function boxParent(element) {
  const parent = parentOf(element);
  return parent && ["contents", "inline"].includes(css(parent).display) ? boxParent(parent) : parent;
}

const replacedTags = new Set(
  "img svg video audio canvas iframe embed object input select textarea progress meter math".split(" "));
const isReplaced = element => replacedTags.has(element.localName) || css(element).content.startsWith("url(");
const isAbsolute = element => ["absolute", "fixed"].includes(css(element).position);
const laysOutItems = element => element != null && /flex|grid/.test(css(element).display);
// The first legend of a fieldset is drawn in the fieldset's top border.
const legendOf = element => element?.localName != "fieldset" ? undefined
  : childElements(element).find(child => child.localName == "legend" && css(child).float == "none" && !isAbsolute(child));
const summaryOf = element => element.querySelector(":scope > summary");
// The flex or grid container that lays the element out, if any. A legend and the content of a details are no items.
function itemContainerOf(element) {
  const parent = boxParent(element);
  if (!laysOutItems(parent) || (element.localName == "legend" && element == legendOf(parent))) return undefined;
  return parent.localName == "details" && element != summaryOf(parent) ? undefined : parent;
}
const isFloat = element => css(element).float != "none" && !itemContainerOf(element);
const isInBlockFlow = element => !isAbsolute(element) && !itemContainerOf(element);
const hasMarker = element => /list-item/.test(css(element).display)
  && (css(element).listStyleType != "none" || css(element).listStyleImage != "none"
    || !["normal", "none"].includes(getComputedStyle(element, "::marker").content));
const isInlineLevel = element => /^(inline|ruby|math|-webkit-inline)/.test(css(element).display);
// An inline-level box that lines cannot break inside, such as an image, a button or an inline block.
const isAtomic = element =>
  isInlineLevel(element) && (isReplaced(element) || !/^(inline|ruby.*)$/.test(css(element).display));
const hasContainment = element => /layout|paint|content|strict/.test(css(element).contain);

// Whether the element keeps floats and its children's margins to itself.
const startsFormattingContext = element =>
  !["block", "list-item"].includes(css(element).display) || !["visible", "clip"].includes(overflowOf(element, "x"))
  || element == html || isAbsolute(element) || isFloat(element) || itemContainerOf(element)
  || hasContainment(element) || /size/.test(css(element).containerType) || css(element).alignContent != "normal"
  || ["button", "fieldset", "legend"].includes(element.localName);

// The overflow of html, or else of body, belongs to the viewport.
const overflowOf = (element, axis) =>
  element == html || (element == document.body && css(html).overflow == "visible")
    ? "visible" : css(element).getPropertyValue("overflow-" + axis);

const holdsFixedBoxes = element =>
  ["transform", "perspective", "filter", "backdropFilter"].some(name => css(element)[name] != "none")
  || css(element).transformStyle == "preserve-3d"
  || hasContainment(element) || /transform|perspective|filter/.test(css(element).willChange);
const holdsAbsoluteBoxes = element => css(element).position != "static" || holdsFixedBoxes(element);

// The containing block of an absolute or fixed box, or undefined for the viewport.
function containingBlockOf(element) {
  const holds = css(element).position == "fixed" ? holdsFixedBoxes : holdsAbsoluteBoxes;
  let ancestor = parentOf(element);
  while (ancestor && (css(ancestor).display == "contents" || !holds(ancestor))) ancestor = parentOf(ancestor);
  return ancestor ?? undefined;
}

// The document, and then every open shadow tree.
function treeRoots() {
  const roots = [document];
  for (const root of roots) for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) roots.push(shadowRoot);
  return roots;
}

// These outlast one run of the script, so that an element keeps its label through a recording.
const { labels, labelCounts } = window.importedLabels ??= { labels: new WeakMap(), labelCounts: new Map() };
const newElements = new Set();

// Ids and classes often repeat a page's headings or hold addresses. So an element is named by its tag and its place
// among the page's elements of that tag: "p[3]" is document.querySelectorAll("p")[3]. Shadow trees count last, and
// then the elements that a recording meets later. A trace names nodes by their labels, so there they all differ.
function labelElements(mustDiffer) {
  for (const element of treeRoots().flatMap(root => [...root.querySelectorAll("*")])) {
    if (labels.has(element)) continue;
    const name = (keepsNames ? selectorOf(element) : element.localName).slice(0, 120).toWellFormed().replaceAll("\0", "");
    const place = labelCounts.get(name) ?? 0;
    labelCounts.set(name, place + 1);
    labels.set(element, !keepsNames || (mustDiffer && place > 0) ? `${name}[${place}]` : name);
    newElements.add(element);
  }
}

// As in "div#cart.panel.open".
function selectorOf(element) {
  const id = element.getAttribute("id");
  return [element.localName + (id ? "#" + id : ""), ...[...element.classList].slice(0, 4)].join(".");
}

const labelOf = element => labels.get(element) ?? element.localName;

// Returns what `read` measures while the given [element, property, value] overrides hold.
function overriding(overrides, read) {
  const earlier = overrides.map(([{ style }, name]) => [style.getPropertyValue(name), style.getPropertyPriority(name)]);
  for (const [element, name, value] of overrides) element.style.setProperty(name, value, "important");
  const result = read();
  overrides.forEach(([element, name], index) => element.style.setProperty(name, ...earlier[index]));
  return result;
}
