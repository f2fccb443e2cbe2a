extension FlexStyle {
  /// `grid-template-areas`, written row by row: `["icon title", "icon body"]`. A dot is an unnamed cell.
  public struct GridAreas: Hashable, Sendable, ExpressibleByArrayLiteral {
    /// A named rectangle of cells.
    public struct Area: Hashable, Sendable {
      /// The area's name, and the names that it gives to the lines at its edges.
      public let names: GridName.WithEdges
      /// The rows that it covers, counted from 0.
      public fileprivate(set) var rows: Range<Int>
      /// The columns that it covers, counted from 0.
      public fileprivate(set) var columns: Range<Int>
    }

    /// The number of rows in the template.
    public let rowCount: Int
    /// The number of columns in the template.
    public let columnCount: Int
    /// The named areas, in the order of their first cells.
    public let areas: [Area]

    /// CSS's `none`.
    public init() { (rowCount, columnCount, areas) = (0, 0, []) }

    /// Rows that `init(rows:)` refuses give `none`, just as CSS ignores an invalid declaration.
    public init(arrayLiteral rows: String...) { self = GridAreas(rows: rows) ?? GridAreas() }

    /// Returns `nil` if the rows differ in length, an area is not a rectangle, or there are more rows or
    /// columns than `Limits.gridTracks`.
    public init?(rows: [String]) {
      guard rows.count <= Limits.gridTracks else { return nil }
      var areas: [Area] = []
      var found: [Substring: (index: Int, cells: Int)] = [:]
      var width: Int = 0
      for (row, text) in rows.enumerated() {
        let cells: [Substring] = text.split(maxSplits: Limits.gridTracks, whereSeparator: \.isWhitespace)
        guard (1...Limits.gridTracks).contains(cells.count), row == 0 || cells.count == width else {
          return nil
        }
        width = cells.count
        for (column, name) in cells.enumerated() where !name.allSatisfy({ $0 == "." }) {
          let index: Int = found[name]?.index ?? areas.count
          found[name, default: (index, 0)].cells += 1
          if index == areas.count { areas.append(Area(String(name), row..<row, column..<column)) }
          areas[index].extend(toRow: row, column: column)
        }
      }
      let areRectangles: Bool = found.values.allSatisfy {
        $0.cells == areas[$0.index].rows.count * areas[$0.index].columns.count
      }
      guard areRectangles else { return nil }
      (rowCount, columnCount, self.areas) = (rows.count, width, areas)
    }

    /// Whether this is `none`.
    @inlinable public var isEmpty: Bool { rowCount == 0 }

    /// The rows as `init(rows:)` takes them.
    public var rows: [String] {
      var cells: [[String]] = Array(repeating: Array(repeating: ".", count: columnCount), count: rowCount)
      for area in areas {
        let names: Repeated<String> = repeatElement(area.names.name.description, count: area.columns.count)
        for row in area.rows { cells[row].replaceSubrange(area.columns, with: names) }
      }
      return cells.map { $0.joined(separator: " ") }
    }
  }
}

extension FlexStyle.GridAreas.Area {
  fileprivate init(_ name: String, _ rows: Range<Int>, _ columns: Range<Int>) {
    self.init(names: FlexStyle.GridName.WithEdges(FlexStyle.GridName(name)), rows: rows, columns: columns)
  }

  fileprivate mutating func extend(toRow row: Int, column: Int) {
    rows = rows.lowerBound..<row + 1
    columns = min(columns.lowerBound, column)..<max(columns.upperBound, column + 1)
  }
}
