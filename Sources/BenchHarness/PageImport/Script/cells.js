/* exported describePage, stateOfPage, whatAppShows */
// Describes the page, or each match of the selector, as a cell.

const newContext = root => ({ root, containingBlock: root, level: 1, floats: [], direction: css(html).direction });

// The root is the html element. Where that does not fill the viewport's width, a box around it stands for the
// viewport. A fixed box belongs to no ancestor, so it becomes a child of the root.
function pageCell() {
  const own = rectOf(html), fixed = [];
  const node = boxNode(html, { ...newContext(html), level: 2, fixed });
  resolveAgainstViewport(node.style);
  if (own.left == 0 && own.top == 0 && own.width == innerWidth) {
    Object.assign(node.style, { position: "relative", width: "auto" });
    node.children.push(...fixed);
    return node;
  }
  const gutter = css(html).scrollbarGutter == "auto" ? {}
    : { "border-left-width": px(marginBox(html).left), "border-right-width": px(Math.max(0, innerWidth - marginBox(html).right)) };
  return { id: "(viewport)", style: { display: "flow-root", ...gutter }, children: [node, ...fixed] };
}

// The cell keeps the width that it had in the page: by margins, or if it is narrow by a share of the viewport.
function selectedCell(element) {
  const node = boxNode(element, newContext(element)), own = rectOf(element), style = node.style;
  for (const name of [...itemProperties, ...sides, ...sides.map(side => "margin-" + side)]) delete style[name];
  for (const side of sides) style["padding-" + side] = css(element).getPropertyValue("padding-" + side);
  for (const name of ["min-width", "max-width", "min-height", "max-height"]) {
    if (style[name]?.includes("%")) delete style[name];
  }
  style.position = "relative";
  if (!style.width?.endsWith("px") || css(element).width != style.width) {
    const isWide = own.width > 0.6 * innerWidth;
    style.width = isWide ? "auto" : 100 * sizingBox(element).width / innerWidth + "%";
    if (isWide) style["margin-right"] = px(innerWidth - own.width);
  }
  if (style.height?.includes("%")) style.height = px(sizingBox(element).height);
  if (itemContainerOf(element)) style["min-height"] = px(sizingBox(element).height);
  for (const side of ["top", "bottom"]) removeCollapsedMargins(node, side);
  return node;
}

function matches() {
  let found;
  try { found = [...document.querySelectorAll(selector)]; } catch { throw `'${selector}' is not a CSS selector.`; }
  const shown = found.filter(element => element.getClientRects().length > 0);
  if (shown.length > 0) return shown;
  throw `'${selector}' matches ${found.length > 0 ? "only elements that have no box" : "no element"}.`;
}

// Where the page has a box. A frame has no rotation or scale, so such a box counts as it was laid out.
function shownRect(element) {
  if (displacements.get(element) != "distorted") return seenRects.get(element);
  const own = rectOf(element), parent = boxParent(element);
  const moved = side => parent ? shownRect(parent)[side] - rectOf(parent)[side] : 0;
  return new DOMRect(own.left + moved("left"), own.top + moved("top"), own.width, own.height);
}

// Adds `rect`, relative to the cell, and `isNew`, and removes what only the script needed.
function finish(node, origin, level, isInNewElement = false) {
  if (level > limits.levels) throw tooDeep;
  const seen = shownRect(node.element);
  if (seen) node.rect = [seen.left - origin.left, seen.top - origin.top, seen.width, seen.height].map(round);
  const isNew = newElements.has(node.element) || (isInNewElement && (!node.element || node.element.localName == "generated-box"));
  node.isNew = isNew || undefined;
  node.element = node.isRun = undefined;
  node.children?.forEach(child => finish(child, origin, level + 1, isNew));
  return node;
}

function describePage(isRecording = false) {
  const selected = selector == null ? null : matches();
  prepare(isRecording);
  const cells = selected?.map(element => finish(selectedCell(element), shownRect(element), 1))
    ?? [finish(pageCell(), { left: 0, top: 0 }, 1)];
  return JSON.stringify({ rtl: css(html).direction == "rtl", cells });
}
