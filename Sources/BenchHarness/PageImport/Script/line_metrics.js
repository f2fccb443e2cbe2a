// Finds how far text and inline boxes reach above and below the baseline of their line.

const fontKeys = new Map(), knownMetrics = new Map(), atomicBaselines = new Map();
let testArea;

function fontOf(element) {
  if (!fontKeys.has(element)) {
    fontKeys.set(element, fontProperties.map(name => `${name}:${css(element).getPropertyValue(name)}`).join(";"));
  }
  return fontKeys.get(element);
}

// Lays one line out apart from the page. `chain` is a block and the inline elements inside it, outermost first.
// `textTop` is the distance from the baseline down to the top of the text's rectangle, so it is negative.
function lineMetrics(chain, text = "") {
  // Letters that the font lacks come from another font, which can make a line of automatic height taller.
  // An accent is measured on its letter. The many ideographs share a font, so one stands for its neighbours.
  const foreign = css(chain.at(-1)).lineHeight != "normal" ? ""
    : [...new Set(text.match(/\P{M}\p{M}+|[^\0-\u017F]/gu))].slice(0, 8).join("");
  const kinds = new Set([...foreign].map(letter => /[\p{sc=Han}\p{sc=Hangul}]/u.test(letter) ? letter.codePointAt(0) >> 12
    : /\p{L}/u.test(letter) && letter > "\u036F" ? letter.codePointAt(0) >> 5 : letter));
  const key = [...chain.map(fontOf), ...[...kinds].sort()].join("|");
  if (knownMetrics.has(key)) return knownMetrics.get(key);
  if (!testArea) {
    const host = html.appendChild(document.createElement("div"));
    host.style.cssText = "all: initial !important; position: fixed !important; top: 0 !important";
    testArea = host.attachShadow({ mode: "closed" });
  }
  const add = (parent, style) => Object.assign(parent.appendChild(document.createElement("span")), { style });
  const line = add(testArea, fontOf(chain[0]) + "; display: block; white-space: pre");
  const baselineMark = add(line, "display: inline-block");
  const letters = chain.slice(1).reduce((parent, element) => add(parent, fontOf(element)), line)
    .appendChild(document.createTextNode(" " + (foreign || "x")));
  const baseline = rectOf(baselineMark).top, { top, bottom } = rectOf(line);
  knownMetrics.set(key, {
    above: Math.max(0, baseline - top), below: Math.max(0, bottom - Math.max(baseline, top)),
    textTop: textRects(letters, 1, letters.length)[0]?.top - baseline || 0,
    space: textRects(letters, 0, 1)[0]?.width ?? 0,
  });
  line.remove();
  return knownMetrics.get(key);
}

const range = document.createRange();
function textRects(text, start, end) {
  range.setStart(text, start);
  range.setEnd(text, end);
  return [...range.getClientRects()];
}

// Finds each atomic box's baseline by putting a letter beside it, on a line that cannot wrap. Boxes that lie
// inside other atomic boxes get a later round, because the letter would move the outer box's baseline.
function measureAtomicBaselines(root) {
  const outermost = element => childElements(element).flatMap(child => isAtomic(child) ? child : outermost(child));
  for (let atomics = outermost(root); atomics.length > 0; atomics = atomics.flatMap(outermost)) {
    const overrides = atomics.flatMap(element => {
      const { width, height } = rectOf(element), own = css(element);
      return [
        [element, "box-sizing", "border-box"], [element, "text-wrap-mode", own.textWrapMode],
        ...["min-", "max-", ""].flatMap(limit => [[element, limit + "width", px(width)], [element, limit + "height", px(height)]]),
        [element, "top", "auto"], [element, "bottom", "auto"], [parentOf(element), "text-wrap-mode", "nowrap"],
      ];
    });
    const textTops = atomics.map(element => lineMetrics([parentOf(element)]).textTop);
    overriding(overrides, () => {
      const letters = atomics.map(element => element.parentNode.insertBefore(new Text("x"), element));
      atomics.forEach((element, index) => {
        const letter = textRects(letters[index], 0, 1)[0], box = marginBox(element);
        atomicBaselines.set(element, letter ? letter.top - textTops[index] - box.top : box.height);
      });
      letters.forEach(letter => letter.remove());
    });
  }
}

// `above` and `below` include the line's own minimum. `ownAbove` is the box's part alone.
function atomicMetrics(element, chain) {
  const height = marginBox(element).height, alignment = css(element).verticalAlign;
  const line = lineMetrics(chain);
  const ownAbove = alignment == "top" ? line.above : alignment == "bottom" ? height - line.below
    : atomicBaselines.get(element) ?? height;
  return { above: Math.max(line.above, ownAbove), below: Math.max(line.below, height - ownAbove), ownAbove };
}
