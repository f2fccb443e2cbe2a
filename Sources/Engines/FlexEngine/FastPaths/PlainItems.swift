/// The fast paths serve *plain* containers, whose items have no limits, basis, aspect ratio, offset, baseline,
/// automatic margin or percentage other than a width. There the freeze loop comes down to one division, an
/// item needs no record but its frame, and most items are laid out without being measured first.
extension Solver {
  /// The width of an item in a content box `room` wide, taking `auto` as `max-content`.
  @inline(__always) func plainWidth(of item: Box, in room: Float) -> Float {
    let padding: Float = item.style.padding.horizontal
    let width: Length = item.style.width
    if width.unit == .points || width.isFraction { return max(width.resolved(of: room), padding) }
    let cap: Float = width.unit == .cappedContent ? max(room - padding, 0) : .infinity
    if item.style.content >= 0 { return leafWidth(of: item, cap: cap) + padding }
    return min(maxContentWidth(ofPlainItem: item, cap: cap, levels: Self.cappedLevels), cap) + padding
  }

  /// How far a cap is passed down. A capped answer cannot be cached, so each ancestor would search anew.
  private static var cappedLevels: Int { 3 }

  /// The max-content width without padding, or any width from `cap` up if it is more. Passing the cap down lets
  /// a text that has to wrap be measured once, at the width that it ends up with.
  private func maxContentWidth(ofPlainItem box: Box, cap: Float, levels: Int) -> Float {
    guard box.survey.findings.contains(.isPlain), !box.style.isMultiLine else {
      let block: ContainingBlock = ContainingBlock(width: .indefinite, height: .indefinite)
      return childrenWidth(of: box, .maxContent, in: block, height: box.plainHeight())
    }
    if box.cache.maxContentWidth.isDefinite { return box.cache.maxContentWidth }
    let isRow: Bool = box.style.isRow
    let passesCap: Bool = !isRow && levels > 0
    var run: PlainRun = PlainRun()
    var widest: Float = 0
    for item in box.items {
      let spacing: Float = item.style.padding.horizontal + item.rare.margin.horizontal
      let itemCap: Float = passesCap ? max(cap - spacing, 0) : .infinity
      let content: Float =
        if item.style.width.unit == .points {
          max(item.style.width.value - item.style.padding.horizontal, 0)
        } else if item.style.content >= 0 {
          leafWidth(of: item, cap: itemCap)
        } else {
          maxContentWidth(ofPlainItem: item, cap: itemCap, levels: levels &- 1)
        }
      if content >= itemCap { return cap }
      run.append(item, outer: content + spacing, gap: box.style.columnGap)
      widest = max(widest, content + spacing)
    }
    box.cache.maxContentWidth = isRow ? max(Float(run.length), 0) : widest
    return box.cache.maxContentWidth
  }
}

extension Box {
  /// The height of a plain item, or indefinite if its content decides.
  @inline(__always) func plainHeight(width: Float = .indefinite) -> Float {
    switch style.height.unit {
    case .points: max(style.height.value, style.padding.vertical)
    case .widthRatio: height(following: width)
    default: .indefinite
    }
  }
}

/// The items of a plain line along its main axis.
struct PlainRun {
  var count: Int = 0
  /// The outer sizes and the gaps between them.
  var length: Double = 0
  var grow: Float = 0

  /// The length with one more item.
  @inline(__always) func extended(by outer: Float, gap: Float) -> Double {
    length + Double(outer) + Double(count == 0 ? 0 : gap)
  }

  @inline(__always) mutating func append(_ item: Box, outer: Float, gap: Float) {
    length = extended(by: outer, gap: gap)
    count &+= 1
    grow += item.style.grow
  }

  /// §9.7 and §9.5 in one: what each unit of `flex-grow` gets of `room`, and where the rest goes.
  @inline(__always) func divide(_ room: Float, in box: Box) -> (share: Float, rest: Distribution) {
    var free: Double = Double(room) - length
    var share: Float = 0
    if grow > 0, free > 0 {
      share = Float(free) / max(grow, 1)
      free *= Double(max(1 - grow, 0))
    }
    return (share, Distribution(box.style.justifyContent, free: free, count: count, isReversed: false))
  }
}
