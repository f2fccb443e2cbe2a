// Cuts a run of inline content into pieces, and measures each where it stands in the page.

// Lists what a container holds, with its inline elements opened up. An item's `chain` is the container and the
// inline elements around the item.
function itemsOf(element, chain = [element]) {
  if (chain.length > limits.levels) throw tooDeep;
  return childrenOf(element).flatMap(node => {
    const item = type => ({ type, node, chain });
    if (node.nodeType == Node.TEXT_NODE) return item("text");
    if (node.localName == "br" || node.localName == "wbr") return item(node.localName);
    if (css(node).display == "contents") return itemsOf(node, [...chain, node]);
    if (isAbsolute(node)) return item("absolute");
    if (isFloat(node)) return item("float");
    if (isAtomic(node)) return item("atomic");
    if (!isInlineLevel(node)) return item("block");
    return node.localName == "rt" ? [] : [item("open"), ...itemsOf(node, [...chain, node]), item("close")];
  });
}

// Where a line may break without a space: after a dash, and around Chinese, Japanese and Korean characters,
// except before closing punctuation and after opening punctuation.
const ideograph = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{Emoji_Presentation}\u3001\u3002\uFF0C]";
const mayBreak = "(?<![\\p{Ps}\\p{Pi}\u200D\\p{RI}])(?![\\p{Pe}\\p{Pf}\\p{Po}\\p{M}\\p{Sk}\u200D])";
const afterDash = "(?<=.[-?\u2010\u2013\u2014\u00AD])(?=[\\p{L}\\p{N}])";
const breakPatterns = {
  "normal": new RegExp(`${afterDash}|${mayBreak}(?:(?<=${ideograph})|(?=${ideograph}))`, "u"),
  "keep-all": new RegExp(afterDash, "u"), "break-all": new RegExp(mayBreak, "u"),
};

// A piece is `glued` if the line cannot break before it, and `forced` if the line must.
class Pieces {
  list = [];
  // What lies between the last piece and the next one. `edges` are the margins, borders and paddings of inline
  // elements that have opened.
  gap = { space: 0, edges: 0, mayBreak: false, forced: false };

  constructor(items) {
    for (const { type, node, chain } of items) this[type](node, chain);
  }

  get startsLine() { return this.list.length == 0 || this.gap.forced; }

  add(rect, metrics, more = {}) {
    const { space, edges, mayBreak, forced } = this.gap, last = this.list.at(-1);
    const piece = { ...metrics, rect, width: rect.width + edges, space, glued: !mayBreak, forced, edges, ...more };
    // Kerning and rounding make the true distance differ slightly from the sum of its parts.
    const error = last && Math.max(rect.left - last.rect.right, last.rect.left - rect.right) - space - edges;
    if (last && !forced && Math.abs(error) < 1.5 && !isOnLaterLine(piece, [last])) last.width += error;
    this.list.push(piece);
    this.gap = { space: 0, edges: 0, mayBreak: false, forced: false };
  }

  addEmpty(rect, chain) {
    this.add(new DOMRect(rect.left, rect.top, 0, rect.height), lineMetrics(chain));
  }

  edgeWidth(element, isStart) {
    const side = isStart == (css(element).direction == "ltr") ? "left" : "right";
    return edge(element, side) + used(element, "margin-" + side);
  }

  open(element) { this.gap.edges += this.edgeWidth(element, true); }

  close(element, chain) {
    const width = this.edgeWidth(element, false);
    if (this.gap.edges != 0 || (width != 0 && this.startsLine)) this.addEmpty(rectOf(element), [...chain, element]);
    if (width != 0) Object.assign(this.list.at(-1), { width: this.list.at(-1).width + width, edges: width });
  }

  wbr() { this.gap.mayBreak = this.gap.isZeroWidth = true; }

  br(element, chain) { this.breakLine(rectOf(element), chain); }

  breakLine(rect, chain) {
    if (this.startsLine) this.addEmpty(rect, chain);
    Object.assign(this.gap, { space: 0, forced: true });
  }

  atomic(element, chain) {
    const wraps = css(chain.at(-1)).textWrapMode != "nowrap";
    this.gap.mayBreak ||= wraps;
    this.add(marginBox(element), atomicMetrics(element, chain), { atomic: element });
    this.gap.mayBreak = wraps;
  }

  text(node, chain) {
    const style = css(chain.at(-1)), wraps = style.textWrapMode != "nowrap";
    const keepsBreaks = style.whiteSpaceCollapse != "collapse";
    const keepsSpaces = keepsBreaks && style.whiteSpaceCollapse != "preserve-breaks";
    for (const { 0: token, index } of node.data.matchAll(/\n|\u200B|[ \t\r\f]+|[^ \t\r\f\n\u200B]+/g)) {
      const isSpace = /^[ \t\r\f\n]/.test(token);
      if (token == "\n" && keepsBreaks) {
        this.breakLine(textRects(node, index, index + 1)[0] ?? new DOMRect(), chain);
      } else if (token == "\u200B") {
        if (this.startsLine) this.word(node, index, token, chain);
        this.gap.mayBreak ||= wraps;
        this.gap.isZeroWidth = true;
      } else if (isSpace && keepsSpaces && (!wraps || this.startsLine)) {
        this.word(node, index, token, chain);
      } else if (isSpace) {
        // A line end in the source is no space after a <wbr> or a space of no width.
        if (token == "\n" && this.gap.isZeroWidth) Object.assign(this.gap, { space: 0, dropsSpace: true });
        if (this.startsLine || this.gap.dropsSpace) continue;
        this.gap.space ||= Math.max(0, lineMetrics(chain).space) * (keepsSpaces ? token.length : 1);
        this.gap.mayBreak ||= wraps;
      } else {
        let start = index;
        for (const part of wraps ? token.split(breakPatterns[style.wordBreak] ?? breakPatterns.normal) : [token]) {
          this.gap.mayBreak ||= start > index;
          this.word(node, start, part, chain);
          start += part.length;
        }
      }
    }
  }

  // A word that the browser broke across lines, such as a long address, is measured letter by letter.
  word(node, start, text, chain) {
    const rects = textRects(node, start, start + text.length), letters = text.match(/\P{M}\p{M}*|\p{M}+/gu);
    if (rects.length == 0) return;
    if (letters.length > 1 && rects.some(rect => rect.top > rects[0].top + rects[0].height / 2)) {
      return letters.reduce((offset, letter) => {
        this.gap.mayBreak ||= offset > start;
        this.word(node, offset, letter, chain);
        return offset + letter.length;
      }, start);
    }
    const onLastLine = rects.filter(rect => rect.bottom > rects.at(-1).top + rect.height / 2);
    const left = Math.min(...onLastLine.map(rect => rect.left)), right = Math.max(...onLastLine.map(rect => rect.right));
    this.add(new DOMRect(left, rects.at(-1).top, right - left, rects.at(-1).height), lineMetrics(chain, text));
  }
}

// The rectangles of neighbouring lines overlap where the line height is small.
const isOnLaterLine = ({ rect }, line) =>
  line.every(other => rect.top > other.rect.top && rect.top >= other.rect.bottom - 0.4 * Math.min(rect.height, other.rect.height));
