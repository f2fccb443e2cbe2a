import LayoutEngine

/// Refuses a grid whose items may need more tracks than a grid can have, because they would overlap in its last ones.
enum TrackCheck {
  /// A grid has room for ten times the longest template, and one more track for each item. Some is kept for the lines
  /// that names add.
  private static let limit: Int = 10 * FlexStyle.Limits.gridTracks - 10_000
  /// A template counts as the longest, since the viewport can decide how often its tracks repeat.
  private static let templateTracks: Int = FlexStyle.Limits.gridTracks

  private typealias Area = (gridRow: FlexStyle.GridPlacement, gridColumn: FlexStyle.GridPlacement)

  /// No grid needs more tracks than all the styles that were added to this, so most trees need no check.
  struct Bound {
    private var reach: Int = 0
    private var spans: Int = 0

    var isWithinLimit: Bool { templateTracks + reach + spans <= limit }

    /// Counts `style` in place of `earlier`.
    mutating func add(_ style: FlexStyle, replacing earlier: FlexStyle? = nil) {
      func spanned(_ style: FlexStyle) -> Int {
        mostTracks(for: [style.gridRow, style.gridColumn].filter { !$0.isPlaced })
      }
      reach = max(reach, mostTracks(for: [style.gridRow, style.gridColumn].filter(\.isPlaced)))
      spans += spanned(style) - (earlier.map(spanned) ?? 0)
    }
  }

  static func run(on element: Element) throws {
    if let style = element.style, style.display == .grid {
      let isByColumn: Bool = style.gridAutoFlow == .column || style.gridAutoFlow == .columnDense
      let items: [(along: FlexStyle.GridPlacement, across: FlexStyle.GridPlacement)] = items(of: element).map
      {
        isByColumn ? ($0.gridColumn, $0.gridRow) : ($0.gridRow, $0.gridColumn)
      }
      let (rows, columns): (Int, Int) = (
        tracks(in: style.gridTemplateRows, style.gridTemplateAreas),
        tracks(in: style.gridTemplateColumns, style.gridTemplateAreas)
      )
      // Only an item that is locked to its row can add to the columns that the others already have.
      let needed: Int = max(
        (isByColumn ? columns : rows) + mostTracks(for: items.map(\.along)),
        (isByColumn ? rows : columns) + mostTracks(for: items.filter(\.along.isPlaced).map(\.across)))
      guard needed <= limit else {
        throw Fault(
          "a grid's template and the spans of its items may need \(needed) tracks, past the limit of \(limit). Use shorter spans."
        )
      }
    }
    try element.children.forEach(run)
  }

  private static func tracks(in template: FlexStyle.TrackList, _ areas: FlexStyle.GridAreas) -> Int {
    template == FlexStyle.TrackList() && areas == FlexStyle.GridAreas() ? 0 : templateTracks
  }

  private static func items(of container: Element) -> [Area] {
    container.children.flatMap { child -> [Area] in
      guard let style = child.style, style.display != .hidden else { return [] }
      if style.display == .contents { return items(of: child) }
      return style.position == .absolute ? [] : [(style.gridRow, style.gridColumn)]
    }
  }

  /// At worst, placed items reach out on both sides of the template, and all others follow in single file.
  private static func mostTracks(for placements: [FlexStyle.GridPlacement]) -> Int {
    let reach: Int =
      placements.filter(\.isPlaced).map { abs($0.start.number) + abs($0.end.number) }.max() ?? 0
    return placements.filter { !$0.isPlaced }.reduce(2 * reach) {
      $0 + max($1.start.number, $1.end.number, 1) - 1
    }
  }
}

extension FlexStyle.GridPlacement {
  fileprivate var isPlaced: Bool { !(start.isAuto || start.isSpan) || !(end.isAuto || end.isSpan) }
}
