import LayoutEngine

/// The part of a feed that a fling covers. It is defined in cells and not in points, so that every engine
/// lays out the same cells even if its heights are wrong.
///
/// The feed opens a third of the way into its last 200 cells, with the last quarter of them not loaded yet.
package struct Course: Sendable {
  private static let length: Int = 200

  package let screen: Screen
  /// The cells that the fling passes.
  let cells: Range<Int>
  /// The header that is pinned over the first of them, if that header is not one of them.
  private let earlierHeader: Int?
  /// The first cell on the screen when the feed opens.
  let opening: Int
  /// The sections when the feed opens.
  let loaded: [Section]
  /// The page that arrives during the fling: the last loaded section with all its cells, and the sections
  /// after it.
  let page: [Section]

  /// Without sections, the cells are one plain list.
  package init(sections given: [Section], cellCount: Int, on screen: Screen) {
    let sections: [Section] = given.isEmpty ? [Section(count: cellCount)] : given
    let whole: Placement = Placement(sections, on: screen)
    let cells: Range<Int> = whole.line(of: max(0, cellCount - Self.length)).lowerBound..<cellCount
    let opening: Int = whole.line(of: cells.lowerBound + cells.count / 3).lowerBound
    let loadedCells: Int = whole.line(of: cellCount - 1 - cells.count / 4).upperBound
    self.screen = screen
    self.cells = cells
    self.earlierHeader = whole.pinningHeader(of: cells.lowerBound).flatMap { cells.contains($0) ? nil : $0 }
    self.opening = opening
    self.loaded = sections.fitted(toCells: loadedCells)
    self.page = Array(sections[(loaded.count - 1)...])
  }

  /// Every cell that the fling shows. Each comes onto the screen once or twice.
  package var shownCells: [Int] { Array(cells) + (earlierHeader.map { [$0] } ?? []) }

  /// An upper bound on the number of frames in the fling.
  package var greatestFrameCount: Int { (Fling.maximumIdleFrames + 1) * (2 * cells.count + 1) }

  /// A cell's position in `shownCells`.
  package func position(of cell: Int) -> Int { cells.contains(cell) ? cell - cells.lowerBound : cells.count }
}
