extension LayoutBox {
  @inline(__always) var flexCrossAxis: Axis { style.mode == .row ? .down : inlineAxis }

  /// The alignment of a flex item of this box. An automatic margin across the line takes its place (§8.1).
  @inline(__always) func crossAlignment(of item: LayoutBox) -> SelfAlignment {
    let axis: Axis = flexCrossAxis
    guard item.autoMarginShare(along: axis) == nil else { return .start }
    return alignSelf(of: item).resolved(for: item, along: axis, isReversed: isWrapReversed)
  }
}

extension FlexContainer {
  /// §9.4, step 9, and §9.6, step 16: stretches and places the lines in a content box `room` across.
  func alignLines(in room: Float) {
    guard !lines.isEmpty else { return }
    guard box.has(.isMultiLine) else {
      lines[0].crossSize = room
      return
    }
    var free: Double = Double(room - linesCrossSize)
    if free > 0, box.stretchesContent {
      for index in lines.indices { lines[index].crossSize += Float(free / Double(lines.count)) }
      free = 0
    }
    let distribution: Distribution = box.aligning(free, count: lines.count)
    var cursor: Double = distribution.before
    for step in lines.indices {
      let index: Int = box.isWrapReversed ? lines.count - 1 - step : step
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
    let distribution: Distribution = box.justifying(autoMargins > 0 ? 0 : free, count: line.items.count)
    var cursor: Double = distribution.before
    for step in 0..<line.items.count {
      let index: Int = box.has(.isReversed) ? line.end - 1 - step : line.start + step
      let child: LayoutBox = items[index].box
      let isAuto: (start: Bool, end: Bool) = child.autoMargins(along: axis)
      if isAuto.start { cursor += autoMargin }
      items[index].mainOffset = Float(cursor + Double(child.style.margin.along(axis).start))
      cursor +=
        Double(items[index].mainSize + items[index].mainMargins) + Double(mainGap) + distribution.between
      if isAuto.end { cursor += autoMargin }
    }
  }

  /// §9.6, steps 13 and 14.
  func alignOnCrossAxis(_ line: FlexLine) {
    let axis: Axis = crossAxis
    for index in line.items {
      let item: FlexItem = items[index]
      let free: Float = line.crossSize - item.crossSize - item.crossMargins
      let offset: Float =
        switch item.alignment {
        case .start: (item.box.autoMarginShare(along: axis) ?? 0) * max(free, 0)
        case .center, .end: item.alignment.share * box.alignSelf(of: item.box).usable(free)
        case .stretch: box.isWrapReversed ? free : 0
        case .baseline: baselineOffset(of: item, in: line, free: free)
        }
      items[index].crossOffset = line.crossOffset + offset + item.box.style.margin.along(axis).start
    }
  }

  private func baselineOffset(of item: FlexItem, in line: FlexLine, free: Float) -> Float {
    // A column's item may have changed its width since the line was sized.
    let shift: Float = line.ascent - (isRow ? item.ascent : ascent(of: item))
    return box.isWrapReversed ? free - shift : shift
  }

  private func countAutoMargins(in line: FlexLine) -> Int {
    var count: Int = 0
    for index in line.items {
      let isAuto: (start: Bool, end: Bool) = items[index].box.autoMargins(along: mainAxis)
      count += (isAuto.start ? 1 : 0) + (isAuto.end ? 1 : 0)
    }
    return count
  }
}
