extension FlexContainer {
  /// §9.3, step 5.
  mutating func collectLines() {
    let limit: Double =
      box.has(.isMultiLine) ? Self.lineLimit(room: isRow ? block.width : block.height.or(height)) : .infinity
    var start: Int = 0
    while start < items.count {
      var size: Double = Double(items[start].mainSize + items[start].mainMargins)
      var end: Int = start + 1
      while end < items.count {
        let extended: Double = size + Double(mainGap) + Double(items[end].mainSize + items[end].mainMargins)
        if extended > limit { break }
        size = extended
        end += 1
      }
      lines.append(FlexLine(start: start, end: end, mainSize: size))
      start = end
    }
  }

  /// The length past which a line breaks. No length exceeds it if `room` is indefinite. The tolerance grows with
  /// the room, because a room that is itself the rounded sum of its items must hold them, however long it is.
  @inline(__always) static func lineLimit(room: Float) -> Double {
    Double(room) + Double(max(fitTolerance, room * 2 * .ulpOfOne))
  }

  var longestLine: Float { Float(lines.reduce(0) { max($0, $1.mainSize) }) }

  /// The lines and the gaps between them.
  var linesCrossSize: Float {
    guard !lines.isEmpty else { return 0 }
    return Float(lines.reduce(-Double(crossGap)) { $0 + Double($1.crossSize) + Double(crossGap) })
  }
}
