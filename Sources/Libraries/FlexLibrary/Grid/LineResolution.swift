/// The tracks that an item covers on one axis.
struct TrackSpan: Equatable {
  private var first: Int32
  private var length: Int32

  @inline(__always) init(start: Int, count: Int) { (first, length) = (Int32(start), Int32(count)) }

  /// So many tracks, at a place that auto-placement has yet to find.
  @inline(__always) init(unplaced count: Int) { (first, length) = (.min, Int32(count)) }

  @inline(__always) var isPlaced: Bool { first != .min }
  @inline(__always) var start: Int { Int(first) }
  @inline(__always) var count: Int { Int(length) }
  @inline(__always) var end: Int { start &+ count }
  @inline(__always) var tracks: Range<Int> { Range(uncheckedBounds: (start, end)) }
}

/// Turns `grid-row` and `grid-column` into line numbers (§8.3). Lines before the explicit grid are negative.
extension GridTemplate {
  /// Includes the handling of conflicts (§8.3.1).
  @inline(__always) func resolve(_ placement: DeclaredPlacement) -> TrackSpan {
    placement.isAuto ? TrackSpan(unplaced: 1) : resolve(start: placement.start, end: placement.end)
  }

  private func resolve(start: DeclaredPlacement.Line, end: DeclaredPlacement.Line) -> TrackSpan {
    let (first, last): (Int?, Int?) = (line(start, isStart: true), line(end, isStart: false))
    if let first, let last { return TrackSpan(start: min(first, last), count: max(abs(last - first), 1)) }
    if let first { return TrackSpan(start: first, count: line(spanning: end, after: first) - first) }
    if let last {
      let first: Int = line(spanning: start, before: last)
      return TrackSpan(start: first, count: last - first)
    }
    let span: DeclaredPlacement.Line = start.isSpan ? start : end
    return TrackSpan(unplaced: span.isSpan && span.names == nil ? span.number : 1)
  }

  /// `nil` for `auto` and for a span.
  private func line(_ edge: DeclaredPlacement.Line, isStart: Bool) -> Int? {
    guard !edge.isAuto, !edge.isSpan else { return nil }
    let number: Int = edge.number
    guard let names = edge.names else { return number > 0 ? number - 1 : count + 1 + number }
    if number == 0 {
      let areaEdge: Int = line(1, named: isStart ? names.start : names.end)
      return areaEdge <= count ? areaEdge : line(1, named: names.name)
    }
    return line(
      number > 0 ? number : countLines(named: names.name, upTo: count) + 1 + number, named: names.name)
  }

  private func line(spanning span: DeclaredPlacement.Line, after start: Int) -> Int {
    guard let name = span.names?.name, start < count else { return start + max(span.number, 1) }
    return line(countLines(named: name, upTo: start) + span.number, named: name)
  }

  private func line(spanning span: DeclaredPlacement.Line, before end: Int) -> Int {
    guard let name = span.names?.name, end > 0 else { return end - max(span.number, 1) }
    return line(countLines(named: name, upTo: end - 1) + 1 - span.number, named: name)
  }

  /// The line with a name at a position that counts from 1. Where the explicit grid has too few, all lines outside
  /// it count as having the name: those after it for high positions, and those before it for 0 and below.
  private func line(_ position: Int, named name: FlexStyle.GridName.Key) -> Int {
    guard position > 0 else { return position - 1 }
    return namedLines?.line(position, named: name) ?? count + position - countLines(named: name, upTo: count)
  }

  private func countLines(named name: FlexStyle.GridName.Key, upTo last: Int) -> Int {
    namedLines?.count(named: name, upTo: last) ?? 0
  }
}
