// Images, form controls, and the boxes whose inside a scene cannot describe.

const naturalSizes = new Map(), withRatio = new Set();

// Measures the content of images and controls while their surroundings have no say in their size.
// One whose height changes with its width has a ratio.
function measureNaturalSizes(elements) {
  const free = { "width": "max-content", "min-width": "0", "max-width": "none", "flex-grow": "0", "flex-shrink": "0",
    "flex-basis": "auto", "align-self": "start" };
  const measure = style => overriding(
    elements.flatMap(element => Object.entries(style).map(entry => [element, ...entry])), () => elements.map(contentBox));
  const natural = measure(free), narrow = measure({ ...free, "width": "3px" });
  elements.forEach((element, index) => {
    naturalSizes.set(element, natural[index]);
    if (narrow[index].height != natural[index].height) withRatio.add(element);
  });
}

// Content of this size that can be squeezed to no width: two empty words with a space between, on one line.
const squeezable = (width, height, baseline) =>
  ({ lineHeight: round(height), baseline: round(baseline), maxLines: 1, words: [0, { width: 0, space: round(width) }] });

function replacedLeaf(element, style) {
  const natural = naturalSizes.get(element), own = sizingBox(element), tag = element.localName;
  const followsRatio = withRatio.has(element) && own.width > 0 && own.height > 0 && !style.height?.endsWith("px");
  delete style["aspect-ratio"];
  if (followsRatio) style["aspect-ratio"] = String(own.width / own.height);
  const fillsWidth = contentBox(element).width > natural.width + 0.5;
  const container = itemContainerOf(element), isInFlex = container && /flex/.test(css(container).display);
  // A drawing that has a ratio but no size takes all the width that there is.
  if (tag == "svg" && followsRatio && container && !isInFlex && !element.hasAttribute("width")) style.width ??= "100%";
  if (!fillsWidth && !isInFlex) style.width ??= "fit-content";
  // Unlike other boxes, an image is stretched neither in a grid nor between insets, unless its alignment says so.
  if (!isInFlex && !isInBlockFlow(element) && !["input", "select", "textarea"].includes(tag)) {
    if (isAbsolute(element)) {
      if (style.width == "fit-content" && followsRatio && style.top && style.bottom) style.width = px(own.width);
      if (!followsRatio && style.top && style.bottom) style.height ??= px(own.height);
    } else if (css(container).alignItems == "normal") style["align-self"] ??= "start";
  }

  const height = followsRatio ? 0 : natural.height, isControl = ["input", "select"].includes(tag);
  const line = lineMetrics([element]), centred = line.above + (height - line.above - line.below) / 2;
  const baseline = isControl ? Math.max(0, Math.min(height, centred)) : height;
  // CSS lets such an element shrink to nothing if its width or its maximum is a percentage.
  if (style.width?.includes("%") || (!isControl && style["max-width"]?.includes("%"))) {
    if (!style.width?.endsWith("px")) return squeezable(natural.width, height, baseline);
    // A width in pixels would keep a parent that is sized by its content from shrinking.
    const stated = parseFloat(style.width) - (own.width - contentBox(element).width);
    style.width = "fit-content";
    return squeezable(Math.max(0, stated), height, baseline);
  }
  return isControl && !/checkbox|radio|range|color|image/.test(element.type)
    ? { lineHeight: round(height), baseline: round(baseline), words: [round(natural.width)] }
    : { content: [natural.width, height].map(round) };
}

// `display: table` around ordinary content only makes a box as wide as that content.
const isTableOfOneCell = element => /table$/.test(css(element).display) && parseFloat(css(element).borderSpacing) == 0
  && css(element).borderCollapse == "separate";

// Why a scene cannot describe what is inside this element, or undefined if it can.
function reasonForLeaf(element, isRoot) {
  const style = css(element), isTablePart = part => css(part).display.startsWith("table-");
  const isTable = /table/.test(style.display) && !(isRoot && /cell|caption/.test(style.display)) && !isTableOfOneCell(element);
  if (element == html) return undefined;
  if ((isTable && childrenOf(element).some(child => child.data?.trim() != "")) || childElements(element).some(isTablePart)) {
    return "table";
  }
  if (displacements.get(element) == "distorted") return "transform";
  if (style.zoom != "1") return "zoom";
  if (style.writingMode != "horizontal-tb") return "vertical text";
  if (!laysOutItems(element) && (style.columnCount != "auto" || style.columnWidth != "auto")) return "columns";
  if (/lanes|masonry/.test(style.display)) return "masonry";
  if (/grid/.test(style.display) && /subgrid/.test(style.gridTemplateColumns + style.gridTemplateRows)) return "subgrid";
  if (/-webkit-(inline-)?box/.test(style.display) && style.webkitBoxOrient != "vertical") return "-webkit-box";
  if (/(^| )size|strict/.test(style.contain) || style.contentVisibility == "hidden") return "size containment";
}

function setMeasuredSize(element, style) {
  for (const name of ["min-width", "max-width", "min-height", "max-height", "aspect-ratio", "flex-basis"]) delete style[name];
  const { width, height } = rectOf(element);
  Object.assign(style, { "box-sizing": "border-box", "width": px(width), "height": px(height), "flex-grow": "0", "flex-shrink": "0" });
}

// A leaf of the measured size. If it filled its parent's width, it still does, so that it follows a resize.
function measuredLeaf(element, style) {
  const parent = boxParent(element), isPercentage = style.width?.includes("%");
  const fillsWidth = isInBlockFlow(element) && !isInlineLevel(element) && !isFloat(element)
    && (isPercentage || computed(element, "width") == "auto") && Math.abs(marginBox(element).width - contentBox(parent).width) < 0.5
    && !["left", "right"].some(side => style["margin-" + side] == "auto" && used(element, "margin-" + side) != 0);
  setMeasuredSize(element, style);
  style.display = "flow-root";
  if (fillsWidth) delete style.width;
  const { width, height } = contentBox(element);
  return fillsWidth ? squeezable(width, height, height) : { content: [width, height].map(round) };
}
