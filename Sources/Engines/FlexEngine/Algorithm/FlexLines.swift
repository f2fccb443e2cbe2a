import LayoutScene

extension FlexContainer {
  /// §9.3, step 5.
  mutating func collectLines() {
    let room: Float = !box.style.isMultiLine ? .infinity : isRow ? block.width : block.height.or(height)
    let breaker: LineBreaker = LineBreaker(room: room, columns: box.rare.columns)
    var start: Int = 0
    while start < items.count {
      var size: Double = Double(items[start].mainSize + items[start].mainMargins)
      var end: Int = start + 1
      while end < items.count {
        let extended: Double = size + Double(mainGap + items[end].mainSize + items[end].mainMargins)
        if breaker.breaks(after: end - start, before: extended) { break }
        size = extended
        end += 1
      }
      lines = UnsafeMutableBufferPointer(start: lines.baseAddress, count: lines.count + 1)
      lines.initializeElement(at: lines.count - 1, to: FlexLine(items: start..<end, mainSize: size))
      start = end
    }
  }

  var longestLine: Float { Float(lines.reduce(0) { max($0, $1.mainSize) }) }

  /// The lines and the gaps between them.
  var linesCrossSize: Float {
    guard !lines.isEmpty else { return 0 }
    return Float(lines.reduce(-Double(crossGap)) { $0 + Double($1.crossSize) + Double(crossGap) })
  }
}

/// Says where a line ends: by its length, or in a grid by its count.
struct LineBreaker {
  /// A line of indefinite room never breaks.
  let room: Float
  let columns: Int32

  /// Whether a line of `count` items ends before the one that would make it `extended` long.
  @inline(__always) func breaks(after count: Int, before extended: Double) -> Bool {
    columns > 0 ? count == Int(columns) : extended > Double(room) + tolerance
  }

  /// A room that is itself the rounded sum of its items must hold them, however long it is.
  private var tolerance: Double { Double(max(fitTolerance, room * 2 * .ulpOfOne)) }
}
