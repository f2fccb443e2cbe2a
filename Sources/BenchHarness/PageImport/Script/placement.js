// Places the boxes that a scene's rules would put elsewhere: around floats, in the viewport, or by a transform.

const viewportBox = () => new DOMRect(0, 0, innerWidth, innerHeight);
const hasInset = (style, axis) => axis == "x" ? style.left || style.right : style.top || style.bottom;

// Sets the insets of one axis so that the box lies where it was measured. `within` is its containing block.
function pin(element, style, within, axis, fromRight = css(element).direction == "rtl") {
  const [start, end] = axis == "x" ? ["left", "right"] : ["top", "bottom"], own = rectOf(element);
  if (style[start] && style[end]) setMeasuredSize(element, style);
  for (const side of [start, end]) style[side] = style["margin-" + side] = undefined;
  if (axis == "x" && fromRight) style.right = px(within.right - own.right);
  else style[start] = px(own[start] - within[start]);
}

// `followsText` says that the box's automatic position depends on the lines around it.
function absoluteNode(element, context, followsText) {
  const block = containingBlockOf(element);
  const isMoved = !block && context.fixed && (css(element).position == "fixed" || context.containingBlock != html);
  const node = boxNode(element, isMoved ? { ...context, level: 3, direction: css(html).direction } : context);
  const style = node.style, isInViewport = !block && context.fixed;
  const within = isInViewport ? viewportBox() : paddingBox(context.containingBlock);
  if (isInViewport) resolveAgainstViewport(style);
  const losesBlock = !isInViewport && block != context.containingBlock;
  if (losesBlock) {
    setMeasuredSize(element, style);
    node.reason ??= "containing block that is no box of the scene";
  }
  for (const axis of ["x", "y"]) {
    if (losesBlock || (!hasInset(style, axis) && (followsText || isMoved))) pin(element, style, within, axis);
  }
  // The root is as high as the page, so a distance from the viewport's bottom becomes one from its top.
  if (isInViewport && style.bottom) {
    if (style.top) style.height ??= px(sizingBox(element).height);
    style.top = undefined;
    pin(element, style, within, "y");
  }
  addDisplacement(node, css(element).position == "fixed" && !block ? null : boxParent(element));
  if (isMoved) context.fixed.push(node);
  return isMoved ? [] : [node];
}

// A float becomes an absolute box of its measured size. If its width was a percentage, it still scales.
function floatNode(element, context) {
  const node = boxNode(element, context), style = node.style, own = rectOf(element);
  const within = paddingBox(context.containingBlock), isPercentage = computed(element, "width").includes("%");
  setMeasuredSize(element, style);
  for (const side of sides) style[side] = undefined;
  style.position = "absolute";
  pin(element, style, within, "y");
  pin(element, style, within, "x", !isPercentage && /right|end/.test(css(element).float));
  if (isPercentage && within.width > 0) {
    const share = length => 100 * length / within.width + "%";
    Object.assign(style, { left: share(own.left - within.left), width: share(own.width) });
  }
  node.reason ??= "float";
  addDisplacement(node, boxParent(element));
  context.floats.push(marginBox(element));
  return node;
}

const endsAtFloat = (y, floats) => floats.some(float => float.height > 0 && Math.abs(float.bottom - y) < 0.5);

// An empty box that takes the room by which floats pushed the next box down. As a margin, that room absorbs the
// margin of the box before it.
function clearance(top, previousBottom, container) {
  const room = px(Math.max(0, top - (previousBottom ?? contentBox(container).top)));
  return { id: "(clearance)", style: { display: "flow-root", [previousBottom == null ? "height" : "margin-top"]: room } };
}

// A box that cannot flow around floats is narrowed by them.
function avoidFloats(element, style, floats) {
  const own = rectOf(element), room = contentBox(boxParent(element));
  if (!floats.some(float => float.top < own.bottom && float.bottom > own.top + 0.5)) return;
  Object.assign(style, { "margin-left": px(own.left - room.left), "margin-right": px(room.right - own.right) });
}

// Sets to 0 the margins of the descendants that reach out through one side of a node.
function removeCollapsedMargins(node, side) {
  const { style } = node;
  if (style.display != "block" || style["padding-" + side] || style[`border-${side}-width`]) return;
  if (side == "bottom" && style.height) return;
  const child = node.children?.filter(child => child.style.position != "absolute").at(side == "top" ? 0 : -1);
  if (!child?.element) return;
  delete child.style["margin-" + side];
  removeCollapsedMargins(child, side);
}

// A translation, or a sticky box that is stuck, becomes an offset. The box keeps its children.
function addDisplacement(node, parent) {
  const { element, style } = node;
  if (displacements.get(element) != "shifted") return;
  for (const [start, end] of [["left", "right"], ["top", "bottom"]]) {
    const moved = box => box ? seenRects.get(box)[start] - rectOf(box)[start] : 0;
    const shift = round(moved(element) - moved(parent));
    if (shift == 0) continue;
    const add = (name, length) => style[name] = `calc(${style[name] ?? "0px"} + ${px(length)})`;
    if (style.position == "absolute" && !style[start] && !style[end]) {
      for (const side of [start, end]) if (style["margin-" + side] == "auto") delete style["margin-" + side];
      add("margin-" + start, shift);
      add("margin-" + end, -shift);
    } else {
      if (style[start] || !style[end]) add(start, shift);
      if (style[end]) add(end, -shift);
    }
    node.reason ??= css(element).transform == "none" ? "sticky position" : "transform";
  }
}
