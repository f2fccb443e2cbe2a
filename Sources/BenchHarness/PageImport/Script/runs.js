// Turns the pieces of a run of inline content into nodes.

const largest = (list, key) => list.reduce((most, item) => Math.max(most, item[key]), 0);
const heightOf = lines => lines.reduce((sum, line) => sum + largest(line, "above") + largest(line, "below"), 0);
const baselineOf = piece => piece.rect.top + (piece.atomic ? piece.ownAbove : -piece.textTop);

function splitBefore(list, startsGroup) {
  const groups = [];
  for (const item of list) {
    if (groups.length == 0 || startsGroup(item, groups.at(-1))) groups.push([]);
    groups.at(-1).push(item);
  }
  return groups;
}

// Returns the run's nodes, each with its top, first baseline and bottom in the page. A run is one node, unless
// a line holds just one box that has a layout of its own or a width in percent, such as a field under its label.
function runParts(items, container, context, isAlone) {
  const pieces = new Pieces(items).list;
  const lines = splitBefore(pieces, (piece, line) => piece.forced || isOnLaterLine(piece, line.slice(-20)));
  const standsAlone = ([{ atomic }, second]) => atomic && !second
    && (["width", "max-width"].some(name => computed(atomic, name).includes("%"))
      || itemsOf(atomic).some(item => item.type == "block"));
  const isAllBoxes = list => list.every(piece => piece.atomic && piece.edges == 0)
    && !list.slice(1).some(piece => piece.forced);
  const parts = isAllBoxes(pieces) && pieces.length > 0 ? [lines]
    : splitBefore(lines, (line, part) => standsAlone(line) || standsAlone(part.at(-1)));
  if (isAlone && parts.length == 1 && !isAllBoxes(pieces)) fitHeight(lines, container);
  return parts.map(part => ({
    node: isAllBoxes(part.flat()) ? rowOfBoxes(part, container, context) : wordsNode(part, container, part == parts[0]),
    top: baselineOf(part[0][0]) - largest(part[0], "above"), baseline: baselineOf(part[0][0]),
    bottom: baselineOf(part.at(-1)[0]) + largest(part.at(-1), "below"),
  }));
}

// Metrics that were measured apart from the page can be off by rounding, which would add up along it. Where the lines
// alone give their block its height, the last one makes up for that.
function fitHeight(lines, container) {
  const error = contentBox(container).height - heightOf(lines), below = largest(lines.at(-1), "below");
  if (error == 0 || Math.abs(error) > 1 + lines.length / 64 || !isInBlockFlow(container)) return;
  if (computed(container, "height") != "auto") return;
  for (const piece of lines.at(-1)) if (piece.below >= below + Math.min(error, 0)) piece.below = Math.max(0, below + error);
}

// Chromium lets a line be 1/64 of a pixel too long, and the words' widths are rounded. Neither may make it wrap.
function trimToFit(line, width) {
  const excess = line.reduce((sum, piece) => sum + piece.space + piece.width, -line[0].space) - width;
  if (excess > 0 && excess < 0.1) line.at(-1).width -= Math.ceil(excess * 64) / 64;
}

function wordsNode(lines, container, isFirst) {
  const room = contentBox(container).width;
  for (const line of lines) trimToFit(line, room);
  const words = splitBefore(lines.flat(), piece => !piece.glued || piece.forced).map(pieces => ({
    width: Math.max(0, pieces.reduce((sum, piece) => sum + piece.space + piece.width, -pieces[0].space)),
    space: pieces[0].space, above: largest(pieces, "above"), below: largest(pieces, "below"), forced: pieces[0].forced,
  }));
  if (isFirst) words[0].width = Math.max(0, words[0].width + indentOf(container, lines[0][0]));
  const { above, below, space } = lineMetrics([container]);
  words[0].space = Math.max(0, space);
  const node = {
    style: { display: "block" }, lineHeight: round(above + below), baseline: round(above),
    words: words.flatMap(({ forced, ...sizes }, index) => [
      ...(forced && index > 0 ? ["break"] : []),
      Object.fromEntries(Object.entries(sizes).map(([key, length]) => [key, round(length)])),
    ]),
  };
  const clamp = parseInt(css(container).webkitLineClamp);
  if (clamp > 0 && css(container).webkitBoxOrient == "vertical") return { ...node, maxLines: clamp };
  if (laysOutItems(container) || Math.abs(heightOf(wrapped(words, room)) - heightOf(lines)) < 0.5) {
    return node;
  }
  // Floats or hyphenation made the browser wrap these words in another way.
  node.style.height = px(heightOf(lines));
  return { ...node, reason: "text that wraps around floats or by other rules" };
}

// The lines that an engine will make of these words.
function wrapped(words, width) {
  let taken = 0;
  return splitBefore(words, (word, line) => {
    if (line.length == 1) taken = line[0].width;
    taken += word.space + word.width;
    return word.forced || taken > width + 0.01;
  });
}

// The room before the first word that `text-indent` or a list marker inside the box takes.
function indentOf(container, first) {
  const style = css(container), box = contentBox(container);
  if (style.listStylePosition != "inside" || !hasMarker(container) || style.textAlign == "center") return style.textIndent.endsWith("px") ? parseFloat(style.textIndent) : 0;
  return style.direction == "ltr" ? first.rect.left - box.left : box.right - first.rect.right;
}

// Lines of nothing but images, buttons and inline blocks wrap as a flex container does, so the boxes stay nodes.
// Their vertical margins grow to the height of their line.
function rowOfBoxes(lines, container, context) {
  const own = css(container), pieces = lines.flat();
  const gap = pieces.length > 1 ? pieces.slice(1).reduce((least, piece) => Math.min(least, piece.space), Infinity) : 0;
  const children = lines.flatMap(line => {
    // With quirks, a line without text has no minimum height.
    const above = largest(line, hasQuirks ? "ownAbove" : "above");
    const height = hasQuirks ? Math.max(...line.map(piece => above - piece.ownAbove + piece.rect.height)) : heightOf([line]);
    return line.map(piece => {
      const element = piece.atomic, node = boxNode(element, context), spare = height - piece.rect.height;
      const offset = { top: 0, bottom: spare }[css(element).verticalAlign] ?? above - piece.ownAbove;
      const extra = { top: offset, bottom: spare - offset };
      if (piece != pieces[0]) extra[own.direction == "ltr" ? "left" : "right"] = piece.space - gap;
      for (const side of sides) {
        if (extra[side] || node.style["margin-" + side] == "auto") {
          node.style["margin-" + side] = px(used(element, "margin-" + side) + (extra[side] ?? 0));
        }
      }
      node.style["flex-shrink"] = node.style.width ? "0" : "1";
      return node;
    });
  });
  const alignment = own.textAlign.replace("-webkit-", "").replace("justify", "start");
  const style = {
    "display": "flex", "flex-wrap": pieces.slice(1).some(piece => !piece.glued) ? "wrap" : "nowrap",
    "justify-content": alignment == "start" ? "normal" : "safe " + alignment,
    "align-items": container.localName == "button" && lines.length == 1 ? "center" : "flex-start",
    "align-content": "flex-start", "column-gap": px(gap),
  };
  return { style, children };
}
