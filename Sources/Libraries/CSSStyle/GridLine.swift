extension FlexStyle {
  /// Where one edge of a grid item lies: a value of `grid-row-start` or of its three relatives.
  ///
  /// Numbers past `Limits.gridTracks` are clamped to it.
  public struct GridLine: Hashable, Sendable {
    /// Bit 0 marks a span and bit 1 a name. The other bits hold the number.
    @usableFromInline package let bits: Int32
    /// The name, if there is one, with the line names that an area of that name implies.
    public let names: GridName.WithEdges?

    @inlinable init(bits: Int32, names: GridName.WithEdges?) { (self.bits, self.names) = (bits, names) }

    /// Makes any value from its parts. A line 0 without a name is `auto`, and a span is at least 1.
    public init(number: Int, isSpan: Bool, name: GridName?) {
      let clamped: Int32 = Int32(min(max(number, isSpan ? 1 : -Limits.gridTracks), Limits.gridTracks))
      bits = clamped << 2 | (name == nil ? 0 : 2) | (isSpan ? 1 : 0)
      names = name.map(GridName.WithEdges.init)
    }

    /// The container places the edge.
    @inlinable public static var auto: GridLine { GridLine(bits: 0, names: nil) }

    /// A line by its number: 1 is the first and -1 the last. With a name, only lines of that name count.
    public static func line(_ number: Int, named name: GridName? = nil) -> GridLine {
      GridLine(number: number, isSpan: false, name: name)
    }

    /// So many lines away from the item's opposite edge. With a name, only lines of that name count.
    public static func span(_ count: Int, named name: GridName? = nil) -> GridLine {
      GridLine(number: count, isSpan: true, name: name)
    }

    /// The matching edge of the area with this name or, if there is none, the first line with this name.
    public static func named(_ name: GridName) -> GridLine { line(0, named: name) }

    /// Whether this is `auto`.
    @inlinable public var isAuto: Bool { bits == 0 }
    /// Whether `number` counts from the opposite edge.
    @inlinable public var isSpan: Bool { bits & 1 != 0 }
    /// The line's number or the length of the span. It is 0 for `auto` and for a name alone.
    @inlinable public var number: Int { Int(bits >> 2) }
  }

  /// `grid-row` or `grid-column`: the two edges of a grid item on one axis.
  public struct GridPlacement: Hashable, Sendable {
    /// The edge at the top, or where text starts.
    public var start: GridLine
    /// The opposite edge.
    public var end: GridLine

    /// With neither edge, the container places the item in the next free track.
    @inlinable public init(start: GridLine = .auto, end: GridLine = .auto) {
      self.start = start
      self.end = end
    }

    /// The one track that follows a line, as in `grid-column: 2`.
    public static func line(_ number: Int) -> GridPlacement { GridPlacement(start: .line(number)) }

    /// The tracks between two lines, as in `grid-column: 1 / -1`.
    public static func lines(_ start: Int, _ end: Int) -> GridPlacement {
      GridPlacement(start: .line(start), end: .line(end))
    }

    /// So many tracks wherever they are free, as in `grid-column: span 2`.
    public static func span(_ count: Int) -> GridPlacement { GridPlacement(start: .span(count)) }

    /// Whether both edges are `auto`.
    @inlinable public var isAuto: Bool { start.bits | end.bits == 0 }
  }
}
