extension FlexContainer {
  /// Rounding leaves this much free space in a line that fits exactly. Ignoring it spares the whole loop.
  static var negligibleSpace: Double { 0.001 }

  /// §9.7, for every line of a content box that is `room` long.
  func resolveFlexibleLengths(in room: Float) {
    for index in lines.indices where abs(Double(room) - lines[index].mainSize) > Self.negligibleSpace {
      lines[index].mainSize = resolveFlexibleLengths(of: lines[index], in: Double(room))
    }
  }

  /// Returns the line's new length.
  private func resolveFlexibleLengths(of line: FlexLine, in room: Double) -> Double {
    let grows: Bool = line.mainSize < room
    guard freezeInflexibleItems(of: line, grows: grows) else { return line.mainSize }
    let gaps: Double = Double(mainGap) * Double(line.items.count - 1)
    var state: LineState = state(of: line, grows: grows)
    let initialFreeSpace: Double = room - gaps - state.used
    while state.factors > 0 {
      var freeSpace: Double = room - gaps - state.used
      if state.factors < 1, abs(initialFreeSpace * state.factors) < abs(freeSpace) {
        freeSpace = initialFreeSpace * state.factors
      }
      let share: Double = state.weights > 0 && (freeSpace > 0) == grows ? freeSpace / state.weights : 0
      freezeViolators(of: line, share: share, grows: grows)
      state = self.state(of: line, grows: grows)
    }
    return state.used + gaps
  }

  /// Step 3. Returns whether any item is left to flex.
  private func freezeInflexibleItems(of line: FlexLine, grows: Bool) -> Bool {
    var hasFlexibleItem: Bool = false
    for index in line.items {
      let item: FlexItem = items[index]
      let isInflexible: Bool =
        grows
        ? item.box.style.grow <= 0 || item.baseSize > item.mainSize
        : item.box.style.shrink <= 0 || item.baseSize < item.mainSize
      items[index].isFrozen = isInflexible
      guard !isInflexible else { continue }
      hasFlexibleItem = true
      if !grows, item.isMinimumPending { applyAutomaticMinimum(to: &items[index]) }
    }
    return hasFlexibleItem
  }

  private struct LineState {
    /// The outer sizes: frozen items count with their target, the others with their base size.
    var used: Double = 0
    var factors: Double = 0
    var weights: Double = 0
  }

  /// Steps 4 and 5b.
  private func state(of line: FlexLine, grows: Bool) -> LineState {
    var state: LineState = LineState()
    for index in line.items {
      let item: FlexItem = items[index]
      state.used += Double((item.isFrozen ? item.mainSize : item.baseSize) + item.mainMargins)
      guard !item.isFrozen else { continue }
      state.factors += Double(grows ? item.box.style.grow : item.box.style.shrink)
      state.weights += weight(of: item, grows: grows)
    }
    return state
  }

  /// Steps 5c to 5e: gives each item its share, and freezes those whose limits prevail, or all if none do.
  private func freezeViolators(of line: FlexLine, share: Double, grows: Bool) {
    func target(of item: FlexItem) -> Float { item.baseSize + Float(share * weight(of: item, grows: grows)) }

    var violation: Float = 0
    for index in line.items where !items[index].isFrozen {
      let unclamped: Float = target(of: items[index])
      items[index].mainSize = items[index].limits.clamp(unclamped)
      violation += items[index].mainSize - unclamped
    }
    for index in line.items where !items[index].isFrozen {
      let own: Float = items[index].mainSize - target(of: items[index])
      items[index].isFrozen = violation > 0 ? own > 0 : violation < 0 ? own < 0 : true
    }
  }

  /// Items shrink in proportion to their inner base size, so that small ones do not vanish first.
  @inline(__always) private func weight(of item: FlexItem, grows: Bool) -> Double {
    if grows { return Double(item.box.style.grow) }
    let padding: Float = isRow ? item.box.style.padding.horizontal : item.box.style.padding.vertical
    return Double(item.box.style.shrink) * Double(item.baseSize - padding)
  }
}
