import LayoutScene

/// `align-self` once `auto` and `wrap-reverse` are resolved. `start` is the top, or where text starts.
enum CrossAlignment: UInt8 {
  case start, center, end, stretch, baseline

  /// How much of the free space lies before an item, in a container that is not `wrap-reverse`.
  @inline(__always) var share: Float { self == .center ? 0.5 : self == .end ? 1 : 0 }
}

extension Box {
  /// The alignment of an item of this box. An automatic margin across the line takes its place (§8.1).
  @inline(__always) func alignment(of item: Box) -> CrossAlignment {
    if item.style.traits.contains(.isIrregular) {
      let margin: (start: Length, end: Length) = item.rare.marginLengths.along(
        style.isRow ? .down : .rightward)
      if margin.start.isAuto || margin.end.isAuto { return .start }
    }
    return declaredAlignment(of: item)
  }

  @inline(__always) func declaredAlignment(of child: Box) -> CrossAlignment {
    switch child.style.alignSelf == .auto ? style.alignItems : child.style.alignSelf {
    case .start: .start
    case .end: .end
    case .flexStart: style.wrap == .wrapReverse ? .end : .start
    case .flexEnd: style.wrap == .wrapReverse ? .start : .end
    case .center: .center
    case .baseline: .baseline
    default: .stretch
    }
  }
}

/// Where `justify-content` or `align-content` puts the free space (CSS Box Alignment 3, §5).
struct Distribution {
  private(set) var before: Double = 0
  private(set) var between: Double = 0

  /// `before` counts from the top or from where text starts, even if the `count` subjects run in reverse.
  @inline(__always) init(_ alignment: FlexStyle.ContentAlignment, free: Double, count: Int, isReversed: Bool)
  {
    switch alignment {
    case .start: break
    case .end: before = free
    case .center: before = free / 2
    case .flexEnd: before = isReversed ? 0 : free
    case .spaceBetween where free > 0 && count > 1: between = free / Double(count - 1)
    case .spaceAround:
      between = max(free, 0) / Double(count)
      before = between / 2
    case .spaceEvenly:
      between = max(free, 0) / Double(count + 1)
      before = between
    default: before = isReversed ? free : 0
    }
  }
}

extension FlexContainer {
  /// §9.4, step 9, and §9.6, step 16: stretches and places the lines in a content box `room` across.
  func alignLines(in room: Float) {
    guard !lines.isEmpty else { return }
    guard box.style.isMultiLine else {
      lines[0].crossSize = room
      return
    }
    var free: Double = Double(room - linesCrossSize)
    if free > 0, box.style.alignContent == .normal || box.style.alignContent == .stretch {
      for index in lines.indices { lines[index].crossSize += Float(free / Double(lines.count)) }
      free = 0
    }
    let isReversed: Bool = box.style.wrap == .wrapReverse
    let distribution: Distribution = Distribution(
      box.style.alignContent, free: free, count: lines.count, isReversed: isReversed)
    var cursor: Double = distribution.before
    for step in lines.indices {
      let index: Int = isReversed ? lines.count - 1 - step : step
      lines[index].crossOffset = Float(cursor)
      cursor += Double(lines[index].crossSize) + Double(crossGap) + distribution.between
    }
  }

  /// §9.5, step 12: automatic margins take the free space, or else `justify-content` places it.
  func alignOnMainAxis(_ line: FlexLine, in room: Float) {
    let axis: Axis = mainAxis
    let free: Double = Double(room) - line.mainSize
    let autoMargins: Int = free > 0 ? countAutoMargins(in: line) : 0
    let autoMargin: Double = autoMargins > 0 ? free / Double(autoMargins) : 0
    let isReversed: Bool = box.style.isReversed
    let distribution: Distribution = Distribution(
      box.style.justifyContent, free: autoMargins > 0 ? 0 : free, count: line.items.count,
      isReversed: isReversed)
    var cursor: Double = distribution.before
    for step in 0..<line.items.count {
      let index: Int = isReversed ? line.items.upperBound - 1 - step : line.items.lowerBound + step
      let child: Box = items[index].box
      let margin: (start: Float, end: Float) = child.rare.margin.along(axis)
      if autoMargins > 0, child.rare.marginLengths.along(axis).start.isAuto { cursor += autoMargin }
      items[index].mainOffset = Float(cursor + Double(margin.start))
      cursor +=
        Double(items[index].mainSize + items[index].mainMargins) + Double(mainGap) + distribution.between
      if autoMargins > 0, child.rare.marginLengths.along(axis).end.isAuto { cursor += autoMargin }
    }
  }

  /// §9.6, steps 13 and 14.
  func alignOnCrossAxis(_ line: FlexLine) {
    let axis: Axis = crossAxis
    let isReversed: Bool = box.style.wrap == .wrapReverse
    for index in line.items {
      let item: FlexItem = items[index]
      let free: Float = line.crossSize - item.crossSize - item.crossMargins
      let margin: (start: Length, end: Length) = item.box.rare.marginLengths.along(axis)
      let offset: Float =
        switch item.alignment {
        case .start: margin.start.isAuto ? max(free, 0) / (margin.end.isAuto ? 2 : 1) : 0
        case .center: free / 2
        case .end: free
        case .stretch: isReversed ? free : 0
        case .baseline: baselineOffset(of: item, in: line, free: free)
        }
      items[index].crossOffset = line.crossOffset + offset + item.box.rare.margin.along(axis).start
    }
  }

  private func baselineOffset(of item: FlexItem, in line: FlexLine, free: Float) -> Float {
    // A column's item may have changed its width since the line was sized.
    let shift: Float = line.ascent - (isRow ? item.ascent : ascent(of: item))
    return box.style.wrap == .wrapReverse ? free - shift : shift
  }

  private func countAutoMargins(in line: FlexLine) -> Int {
    var count: Int = 0
    for index in line.items where items[index].box.style.traits.contains(.isIrregular) {
      let margin: (start: Length, end: Length) = items[index].box.rare.marginLengths.along(mainAxis)
      count += (margin.start.isAuto ? 1 : 0) + (margin.end.isAuto ? 1 : 0)
    }
    return count
  }
}
