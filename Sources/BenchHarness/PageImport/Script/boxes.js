// Walks the page's boxes and makes a node of each.

// `context` holds what a node inherits: the cell's root, the scene's containing block for absolute boxes, the
// floats that can push it aside, its direction and level, and for a whole page the list of fixed boxes.
function boxNode(element, context) {
  if (context.level > limits.levels) throw tooDeep;
  const isRoot = element == context.root;
  const node = { element, id: labelOf(element), style: sceneStyle(element, context), reason: reasonForLeaf(element, isRoot) };
  if (isReplaced(element)) Object.assign(node, replacedLeaf(element, node.style));
  else if (node.reason) Object.assign(node, measuredLeaf(element, node.style));
  else fillContainer(node, context);
  if (!isRoot && !isAbsolute(element) && !isFloat(element)) addDisplacement(node, boxParent(element));
  return node;
}

function fillContainer(node, outer) {
  const { element, style } = node, items = itemsOf(element), isRoot = element == outer.root;
  const hasFloats = items.some(item => item.type == "float");
  if (hasFloats && style.position == "static") style.position = "relative";
  const context = {
    ...outer, level: outer.level + 1, direction: css(element).direction,
    containingBlock: style.position != "static" || isFloat(element) ? element : outer.containingBlock,
    floats: startsFormattingContext(element) ? [] : outer.floats,
  };
  node.children = legendOf(element) ? fieldsetNodes(node, items, context)
    : element.localName == "details" ? detailsNodes(element, items, context) : childNodes(element, items, context);
  if (startsWithEmptyLine(element, node.children)) node.children.unshift(emptyLine(element));

  // With quirks, the default margin of a heading or a paragraph does not count at the top of body.
  if (hasQuirks && element == document.body && rectOf(element).top == used(element, "margin-top")) {
    removeCollapsedMargins(node, "top");
  }

  // Floats are absolute boxes in the scene, so they no longer give their container its size.
  if (context.floats.length > 0 && (context.floats != outer.floats || isRoot) && !style.height) {
    style["min-height"] = px(sizingBox(element).height);
  }
  if (hasFloats && (!isInBlockFlow(element) || isInlineLevel(element))) style.width ??= px(sizingBox(element).width);

  // A block that holds one run of inline content needs no second node for it.
  const [only, second] = node.children;
  if (!only || second || only.element || only.reason || !only.isRun || laysOutItems(element) || element == html) return;
  const { id, isRun, style: runStyle, ...content } = only;
  Object.assign(node, { children: undefined }, content);
  if (only.children) Object.assign(style, runStyle, { position: style.position });
}

// A fieldset holds its legend, in place of its top border, and then a box that lays out all the rest.
function fieldsetNodes({ element, style }, items, context) {
  const legend = legendOf(element), content = { display: style.display, position: "static" };
  for (const name of [...flexProperties, ...gridProperties, "align-content", "padding-top"]) {
    content[name] ??= style[name];
    delete style[name];
  }
  const spare = Math.max(0, used(element, "border-top-width") - rectOf(legend).height);
  Object.assign(style, { "display": "flex", "flex-direction": "column", "border-top-width": px(spare / 2) });
  Object.assign(content, { "flex-grow": "1", "min-height": "0px", "border-top-width": px(spare / 2) });
  for (const name of ["height", "min-height", "max-height"]) {
    if (style["box-sizing"] != "content-box" || !style[name]?.endsWith("px")) continue;
    style[name] = px(parseFloat(style[name]) + edge(element, "top") - spare / 2);
  }
  const first = boxNode(legend, context), children = childNodes(element, items.filter(item => item.node != legend), context);
  first.style["flex-shrink"] = "0";
  return [first, { id: `${labelOf(element)} (content)`, style: content, children }];
}

// A details holds its summary, and then one block with all the rest, which matters as a flex or grid item.
// When it is closed, that block is empty and keeps the summary's margin inside.
function detailsNodes(element, items, context) {
  const summary = summaryOf(element), isSummary = item => item.node == summary || item.chain.includes(summary);
  const [own, rest] = [items.filter(isSummary), items.filter(item => !isSummary(item))];
  const first = summary ? [] : [emptyLine(element)];
  if (element.open && !laysOutItems(element)) return [...first, ...childNodes(element, [...own, ...rest], context)];
  const content = { id: `${labelOf(element)} (content)`, style: { display: "flow-root", position: "static" } };
  return [...first, ...childNodes(element, own, context), { ...content, children: childNodes(element, rest, context, true) }];
}

// A list marker, or the caret of an editable box, makes a line where no text does.
function startsWithEmptyLine(element, children) {
  const first = children.find(child => child.style.position != "absolute");
  if (hasMarker(element)) return !first || (css(element).listStylePosition == "inside" && !first.isRun);
  return !first && element.isContentEditable && !parentOf(element)?.isContentEditable;
}

function emptyLine(element) {
  const { above, below } = lineMetrics([element]);
  return {
    id: `${labelOf(element)} (line)`, isRun: true, style: { display: "block", position: "static" },
    lineHeight: round(above + below), baseline: round(above), words: [0],
  };
}

function childNodes(container, items, context, isBlock = !laysOutItems(container)) {
  const nodes = [];
  const isInline = ({ type }) => !["block", "absolute", "float"].includes(type);
  let previousBottom = null;

  // In a block, a run goes on past floats and absolute boxes. In a flex or grid container, any box ends it.
  const endsRun = item => isBlock ? item.type == "block" : !isInline(item);
  for (const group of splitBefore(items, (item, run) => endsRun(item) || endsRun(run[0]))) {
    if (group[0].type == "block") {
      addBlock(group[0].node);
      continue;
    }
    const floats = group.filter(item => item.type == "float").map(item => floatNode(item.node, context));
    const parts = runParts(group.filter(isInline), container, context, group.length == items.length);
    for (const { node, top, baseline, bottom } of parts) {
      // A marker that is an image, or in a larger font, makes the first line taller.
      if (nodes.length == 0 && node.words && context.floats.length == 0 && hasMarker(container) && top > contentBox(container).top + 1.5) {
        node.words[0].above = round(baseline - contentBox(container).top);
      }
      if (endsAtFloat(top, context.floats.slice(-100)) && top > (previousBottom ?? contentBox(container).top) + 0.5) {
        nodes.push(clearance(top, previousBottom, container));
      }
      node.style.position = "static";
      nodes.push({ id: `${labelOf(container)} (${node.words ? "text" : "line"})`, isRun: true, ...node });
      previousBottom = bottom;
    }
    nodes.push(...floats);
    const followsText = isBlock && (parts.length > 0 || css(container).textAlign != "start" || context.floats.length > 0);
    for (const { type, node } of group) if (type == "absolute") nodes.push(...absoluteNode(node, context, followsText));
  }
  return nodes;

  function addBlock(element) {
    // Only the latest floats can still push a box, and looking at all of them would take quadratic time.
    const own = rectOf(element), floats = isBlock ? context.floats.slice(-100) : [], node = boxNode(element, context);
    const avoidsFloats = floats.length > 0 && (startsFormattingContext(element) || isReplaced(element));
    if ((css(element).clear != "none" || avoidsFloats) && endsAtFloat(own.top, floats)) {
      nodes.push(clearance(own.top, previousBottom, container));
      delete node.style["margin-top"];
      removeCollapsedMargins(node, "top");
    }
    if (avoidsFloats) avoidFloats(element, node.style, floats);
    nodes.push(node);
    previousBottom = own.bottom;
  }
}
