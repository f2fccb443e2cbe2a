// Turns an element's computed style into a scene's style.

const boxProperties = [
  "width", "height", "min-width", "min-height", "max-width", "max-height", "aspect-ratio", "box-sizing",
  ...sides.flatMap(side => ["margin-" + side, "padding-" + side]),
];
const flexProperties = ["flex-direction", "flex-wrap", "justify-content", "align-items", "row-gap", "column-gap"];
const gridProperties = [
  "grid-template-columns", "grid-template-rows", "grid-template-areas", "grid-auto-flow", "grid-auto-rows",
  "grid-auto-columns", "justify-content", "justify-items", "align-items", "row-gap", "column-gap",
];
const flexItemProperties = ["flex-grow", "flex-shrink", "flex-basis", "order", "align-self"];
const gridItemProperties = [
  "grid-row-start", "grid-row-end", "grid-column-start", "grid-column-end", "order", "align-self", "justify-self",
];
const itemProperties = [...flexItemProperties, ...gridItemProperties];
const fontProperties = [
  "font-family", "font-size", "font-weight", "font-style", "font-stretch", "font-variant-caps",
  "font-variant-numeric", "font-variant-ligatures", "font-feature-settings", "font-variation-settings",
  "line-height", "letter-spacing", "word-spacing", "vertical-align",
];
// Everything that the import reads, or that changes what it measures.
const layoutProperties = [...new Set([
  ...boxProperties, ...flexProperties, ...gridProperties, ...itemProperties, ...fontProperties, ...sides,
  ...sides.flatMap(side => [`border-${side}-style`, `border-${side}-width`]),
  "display", "position", "float", "clear", "overflow-x", "overflow-y", "align-content", "direction", "text-align",
  "text-indent", "text-transform", "text-wrap-mode", "white-space-collapse", "word-break", "overflow-wrap",
])];

// These values mean the same as leaving the property out.
const isInitial = (name, value) => /^(margin|padding|border)/.test(name) ? value == "0px"
  : ["auto", "none", "normal"].includes(value) || value.startsWith("legacy");

function sceneStyle(element, context) {
  const own = css(element), parent = itemContainerOf(element), parentDisplay = parent ? css(parent).display : "";
  const display = /flex/.test(own.display) ? "flex" : /grid/.test(own.display) ? "grid"
    : startsFormattingContext(element) ? "flow-root" : "block";
  const names = [
    ...boxProperties, "align-content", ...(own.position == "static" ? [] : sides),
    ...({ flex: flexProperties, grid: gridProperties }[display] ?? []),
    ...(/flex/.test(parentDisplay) ? flexItemProperties : /grid/.test(parentDisplay) ? gridItemProperties
      : isAbsolute(element) ? ["align-self", "justify-self"] : ["justify-self"]),
  ];
  const values = element.computedStyleMap();
  const style = Object.fromEntries([
    ...names.map(name => [name, asLaidOut(values.get(name).toString())]),
    ...sides.map(side => [`border-${side}-width`, own.getPropertyValue(`border-${side}-width`)]),
    ...["x", "y"].map(axis => ["overflow-" + axis, overflowOf(element, axis).replace(/auto|overlay/, "scroll")]),
  ].filter(([name, value]) => !isInitial(name, value)).map(([name, value]) =>
    [name, value.replace("-webkit-fill-available", "stretch").replace(/^-webkit-/, "")]));
  style["aspect-ratio"] &&= style["aspect-ratio"].replace(/ ?auto ?/, "");
  style.display = display;
  style.position = isAbsolute(element) ? "absolute" : holdsAbsoluteBoxes(element) ? "relative" : "static";
  if (own.direction != context.direction) style.direction = own.direction;
  addBuiltInBehaviour(element, style);
  addScrollBarRoom(element, style);
  if (/size/.test(own.containerType) || /inline-size/.test(own.contain)) addContainment(element, style);
  return style;
}

// What browsers do to some elements without any property saying so.
function addBuiltInBehaviour(element, style) {
  const parent = boxParent(element), isLegend = element.localName == "legend" && legendOf(parent) == element;
  const hugs = element.localName == "button" || isLegend || css(element).display == "table";
  if (hugs && isInBlockFlow(element)) style.width ??= "fit-content";
  // A table is never smaller than its content.
  if (/table$/.test(css(element).display)) {
    style["min-width"] ??= "min-content";
    if (style.height?.endsWith("px")) [style["min-height"], style.height] = [style.height, undefined];
  }
  if (element.localName == "button" && style.display == "flow-root") style["align-content"] ??= "safe center";
  if (parent && css(parent).textAlign == "-webkit-center" && isInBlockFlow(element) && !isInlineLevel(element)) {
    style["margin-left"] ??= "auto";
    style["margin-right"] ??= "auto";
  }
  // With quirks, a height in percent looks past ancestors of automatic height, and html and body fill the viewport.
  if (hasQuirks && style.height?.includes("%")) style.height = px(sizingBox(element).height);
  if (hasQuirks && [html, document.body].includes(element) && !style.height) {
    style["min-height"] = px(Math.min(sizingBox(element).height, innerHeight));
  }
}

// The room of a scroll bar, as `scrollbar-gutter` keeps it, becomes a part of the border.
function addScrollBarRoom(element, style) {
  if (["visible", "clip"].includes(overflowOf(element, "y")) || css(element).scrollbarGutter == "auto") return;
  const room = Math.round(paddingBox(element).width - element.clientWidth);
  if (room < 2) return;
  const left = Math.round(element.clientLeft - used(element, "border-left-width"));
  style["border-left-width"] = px(used(element, "border-left-width") + left);
  style["border-right-width"] = px(used(element, "border-right-width") + room - left);
  if (style["box-sizing"] == "content-box" && style.width?.endsWith("px")) style.width = px(Math.max(0, parseFloat(style.width) - room));
}

// The content of a size container has no say in its width. A width of 0 says the same, and a minimum in percent, which
// does not count towards an ancestor's width either, lets it fill its parent.
function addContainment(element, style) {
  if (css(element).containerType == "size" && isInBlockFlow(element)) style.height ??= "0px";
  style["min-width"] ??= "0px";
  if (style.width || (isAbsolute(element) && style.left && style.right)) return;
  const container = itemContainerOf(element), minimum = used(element, "min-width");
  const isInRow = container && /flex/.test(css(container).display) && /row/.test(css(container).flexDirection);
  if (isInRow || sizingBox(element).width <= minimum || contentBox(element).width == 0) {
    style.width = "0px";
  } else if (mayWidenAncestor(element) && !style["max-width"] && minimum == 0) {
    const around = marginBox(element).width - sizingBox(element).width;
    Object.assign(style, { "width": "0px", "min-width": around == 0 ? "100%" : `calc(100% - ${px(around)})` });
  }
}

const mayWidenAncestor = element => element != null
  && (!isInBlockFlow(element) || isFloat(element) || isInlineLevel(element) || /content/.test(computed(element, "width"))
    || mayWidenAncestor(boxParent(element)));

// A scene has no viewport height, so percentages of it become pixels.
function resolveAgainstViewport(style) {
  for (const name of ["top", "bottom", "height", "min-height", "max-height"]) {
    style[name] &&= style[name].replace(/([\d.]+)%/g, (_, share) => px(share * innerHeight / 100));
  }
}
