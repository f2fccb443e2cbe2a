// Questions about one element.

const html = document.documentElement;
// A page without a doctype is laid out by the rules of old browsers.
const hasQuirks = document.compatMode == "BackCompat";
const sides = ["top", "right", "bottom", "left"];
const tooDeep = `the page is deeper than the limit of ${limits.levels} levels. Use --select to take a part of it.`;
const round = number => Math.max(-1e7, Math.min(1e7, Math.round(number * 64) / 64));
const px = number => round(number) + "px";

// `css` has used values, which are in pixels. `computed` keeps percentages, `auto` and `fr` as they are.
const usedStyles = new Map(), labels = new Map();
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
    return [...element.children].filter(child => child.localName == "summary").slice(0, 1);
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
const isFloat = element => css(element).float != "none" && !laysOutItems(boxParent(element));
const isInlineLevel = element => /^(inline|ruby|math|-webkit-inline)/.test(css(element).display);
// An inline-level box that lines cannot break inside, such as an image, a button or an inline block.
const isAtomic = element =>
  isInlineLevel(element) && (isReplaced(element) || !/^(inline|ruby.*)$/.test(css(element).display));
const hasContainment = element => /layout|paint|content|strict/.test(css(element).contain);

// Whether the element keeps floats and its children's margins to itself.
const startsFormattingContext = element =>
  !["block", "list-item"].includes(css(element).display) || !["visible", "clip"].includes(overflowOf(element, "x"))
  || element == html || isAbsolute(element) || isFloat(element) || laysOutItems(boxParent(element))
  || hasContainment(element) || /size/.test(css(element).containerType) || css(element).alignContent != "normal"
  || ["button", "fieldset"].includes(element.localName);

// The overflow of html, or else of body, belongs to the viewport.
const overflowOf = (element, axis) =>
  element == html || (element == document.body && css(html).overflow == "visible")
    ? "visible" : css(element).getPropertyValue("overflow-" + axis);

const holdsFixedBoxes = element =>
  ["transform", "perspective", "filter", "backdropFilter"].some(name => css(element)[name] != "none")
  || hasContainment(element) || /transform|perspective|filter/.test(css(element).willChange);
const holdsAbsoluteBoxes = element => css(element).position != "static" || holdsFixedBoxes(element);

// The containing block of an absolute or fixed box, or undefined for the viewport.
function containingBlockOf(element) {
  const holds = css(element).position == "fixed" ? holdsFixedBoxes : holdsAbsoluteBoxes;
  let ancestor = parentOf(element);
  while (ancestor && (css(ancestor).display == "contents" || !holds(ancestor))) ancestor = parentOf(ancestor);
  return ancestor ?? undefined;
}

// A selector such as "div#cart.panel.open", by which the user finds the box in the page.
function labelOf(element) {
  const id = element.getAttribute("id"), classes = [...element.classList].slice(0, 4);
  return labels.get(element)
    ?? [element.localName + (id ? "#" + id : ""), ...classes].join(".").slice(0, 120).toWellFormed().replaceAll("\0", "");
}

// Returns what `read` measures while the given [element, property, value] overrides hold.
function overriding(overrides, read) {
  const earlier = overrides.map(([{ style }, name]) => [style.getPropertyValue(name), style.getPropertyPriority(name)]);
  for (const [element, name, value] of overrides) element.style.setProperty(name, value, "important");
  const result = read();
  overrides.forEach(([element, name], index) => element.style.setProperty(name, ...earlier[index]));
  return result;
}
