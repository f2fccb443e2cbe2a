/// The fast paths serve *plain* flex containers, in which no height can change a width and no item needs a
/// baseline, an automatic margin or an offset. There the steps of the algorithm fuse into two or three loops, an
/// item needs no record of its own, and most items are laid out without being measured first.
///
/// Each path is written once and compiled twice: with `places` it writes frames, and without it only measures.
extension Solver {
  /// The max-content width of a plain item, or `cap` if that is less.
  @inline(__always) func plainContentWidth(of item: LayoutBox, cap: Float) -> Float {
    let padding: Float = item.style.padding.horizontal
    if item.kind == .empty { return padding }
    if item.kind != .container { return leafWidth(of: item, cap: cap - padding) + padding }
    let known: Float = item.cache.maxContentWidth
    return min(
      known.or(maxContentWidth(of: item, cap: cap - padding, levels: Self.cappedLevels)) + padding, cap)
  }

  /// How far a cap is passed down. A capped answer cannot be cached, so each ancestor would search anew.
  private static var cappedLevels: Int { 3 }

  /// The max-content width of a container's content, or any width from `cap` up if it is more. Passing the cap
  /// down lets a text that has to wrap be measured once, at the width that it ends up with.
  private func maxContentWidth(of box: LayoutBox, cap: Float, levels: Int) -> Float {
    guard box.found(.isPlain), !box.has(.isMultiLine) else {
      return childrenWidth(of: box, .maxContent, in: .indefinite, height: .indefinite)
    }
    checkDepth()
    let isRow: Bool = box.style.mode == .row
    let passesCap: Bool = !isRow && levels > 0
    let gap: Double = Double(box.style.columnGap)
    var sum: Double = -gap
    var widest: Float = 0
    for item in box.items {
      guard !item.has(.hasBasis), item.style.width.isDefinite || !item.has(.hasAspectRatio) else {
        return childrenWidth(of: box, .maxContent, in: .indefinite, height: .indefinite)
      }
      var width: Float = item.style.width
      if !width.isDefinite {
        width = item.style.padding.horizontal
        let isCapped: Bool = passesCap && item.style.widthLimits.greatest == .infinity
        let itemCap: Float = isCapped ? max(cap - (width + item.style.margin.horizontal), 0) : .infinity
        let content: Float =
          item.kind == .container
          ? item.cache.maxContentWidth.or(maxContentWidth(of: item, cap: itemCap, levels: levels &- 1))
          : item.kind == .empty ? 0 : leafWidth(of: item, cap: itemCap)
        guard content < itemCap else {
          box.findings.insert(.hasUnrecordedAnswer)
          return cap
        }
        width += content
      }
      let outer: Float = item.style.widthLimits.clamp(width) + item.style.margin.horizontal
      sum += gap + Double(outer)
      widest = max(widest, outer)
    }
    box.cache.maxContentWidth = isRow ? max(Float(sum), 0) : widest
    return box.cache.maxContentWidth
  }
}

/// The items of a plain line along its main axis.
struct PlainRun {
  var count: Int = 0
  /// The outer sizes and the gaps between them. A run without items has minus one gap.
  var length: Double
  /// The traits that any of the items has.
  var traits: Traits = []

  @inline(__always) init(gap: Double) { length = -gap }

  @inline(__always) mutating func append(_ item: LayoutBox, reaching end: Double) {
    length = end
    count &+= 1
    traits = traits | item.style.traits
  }

  /// Whether the line has free space, or lacks some, and an item that can make up for it.
  @inline(__always) func flexes(into free: Double) -> Bool {
    free > FlexibleLengths.negligibleSpace
      ? traits.contains(.grows) : free < -FlexibleLengths.negligibleSpace && traits.contains(.shrinks)
  }
}

extension LayoutBox {
  /// Whether the lines of a plain row leave all free space below them.
  @inline(__always) var packsLinesAtTop: Bool { css.alignContent == .flexStart || css.alignContent == .start }

  /// Where `justify-content` puts the free space of a plain line.
  @inline(__always) func justifyingPlainLine(_ free: Double, count: Int) -> Distribution {
    css.justifyContent == .normal ? Distribution() : justifying(free, count: count)
  }
}
