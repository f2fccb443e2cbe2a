import LayoutEngine

/// Places the cells of a sectioned feed, in the same way for every engine. Cells are numbered from 0 across
/// all sections.
///
/// The feed is a stack of lines: a header, a horizontal group, one item of a vertical group, or a footer. A
/// line's position is not stored, but computed as a running sum. So both finding the visible cells and
/// correcting a height take O(log n).
package struct Placement {
  private struct Line {
    let cells: Range<Int>
    let section: Int
    /// The space above it.
    let gap: Double
    var height: Double
  }

  private let screen: Screen
  private(set) var sections: [Section] = []
  /// Each section's first line. It has a line for a header and one for a footer, even if they are empty.
  private var firstLines: [Int] = []
  private var lines: [Line] = []
  /// Each line's gap and height.
  private var extents: RunningSums = RunningSums()
  private var cells: [(tile: Tile, line: Int)] = []

  /// Also reserves memory for the sections in `coming`, so that adding them later does not reallocate.
  package init(_ sections: [Section], on screen: Screen, expecting coming: [Section] = []) {
    self.screen = screen
    let sectionRoom: Int = sections.count + coming.count
    let cellRoom: Int = [sections, coming].joined().reduce(0) { $0 + $1.cellCount }
    self.sections.reserveCapacity(sectionRoom)
    firstLines.reserveCapacity(sectionRoom)
    lines.reserveCapacity(cellRoom + 2 * sectionRoom)
    extents.reserveCapacity(cellRoom + 2 * sectionRoom)
    cells.reserveCapacity(cellRoom)
    for section in sections { append(section) }
  }

  var cellCount: Int { cells.count }
  package var height: Double { extents.sum(ofFirst: lines.count) }

  /// The viewport in which an engine lays the cell out.
  package func viewport(of cell: Int) -> Viewport { cells[cell].tile.viewport }

  /// Where the cell lies when nothing is pinned.
  package func frame(of cell: Int) -> FeedRect { frame(of: cell, y: top(ofLine: cells[cell].line)) }

  /// The cells that lie side by side with this one, itself included.
  func line(of cell: Int) -> Range<Int> { lines[cells[cell].line].cells }

  /// The header of the cell's section, if it pins.
  func pinningHeader(of cell: Int) -> Int? {
    pinningHeader(ofSection: lines[cells[cell].line].section)
  }

  /// The cells of the lines that overlap or touch a stretch of the feed.
  func cells(from minY: Double, to maxY: Double) -> Range<Int> {
    let found: Range<Int> = lines(from: minY, to: maxY)
    return firstCell(fromLine: found.lowerBound)..<firstCell(fromLine: found.upperBound)
  }

  /// Visits the cells that overlap `window`, in order. A pinned header stays at the top of the window until
  /// its section ends.
  func forEachVisible(in window: FeedRect, _ visit: (_ cell: Int, _ frame: FeedRect) -> Void) {
    let found: Range<Int> = lines(from: window.y, to: window.maxY)
    guard found.lowerBound < lines.count else { return }
    let section: Int = lines[found.lowerBound].section
    let pinned: Int? = pinningHeader(ofSection: section)
    if let pinned {
      var header: FeedRect = frame(of: pinned)
      header.y = max(header.y, min(window.y, extents.sum(ofFirst: endLine(of: section)) - header.height))
      if header.overlaps(window) { visit(pinned, header) }
    }
    var y: Double = extents.sum(ofFirst: found.lowerBound)
    for index in found {
      y += lines[index].gap
      for cell in lines[index].cells where cell != pinned {
        let frame: FeedRect = frame(of: cell, y: y)
        if frame.overlaps(window) { visit(cell, frame) }
      }
      y += lines[index].height
    }
  }

  /// Replaces an estimate by the height that the engine found, and returns how far the lines below move.
  /// If the section gives the cell a fixed height, nothing changes.
  @discardableResult
  package mutating func correct(_ cell: Int, toHeight measured: Float) -> Double {
    guard cells[cell].tile.viewport.height == nil else { return 0 }
    cells[cell].tile.height = snapped(measured)
    let line: Int = cells[cell].line
    let change: Double = tallest(of: lines[line].cells) - lines[line].height
    lines[line].height += change
    extents.add(change, at: line)
    return change
  }

  mutating func append(_ section: Section) {
    firstLines.append(lines.count)
    sections.append(section)
    let header: [Tile] = section.header.map { [screen.tile(spanningAt: $0)] } ?? []
    addLine(header[...], below: sections.count > 1 ? snapped(section.spacing) : 0)
    addLines(fromItem: 0)
  }

  /// Replaces a section. The time is proportional to the new cells plus the cells of later sections.
  ///
  /// Later sections keep their corrected heights. If only the count or the footer changes, as when the next
  /// page of a list arrives, the complete lines that remain in the section keep theirs too.
  mutating func replace(section index: Int, with section: Section) {
    let old: Section = sections[index]
    guard section != old else { return }
    let later: [Section] = Array(sections[(index + 1)...])
    let laterHeights: [Double] = cells[firstCell(fromLine: endLine(of: index))...].map(\.tile.height)
    var alike: Section = old
    (alike.count, alike.footer) = (section.count, section.footer)
    if alike == section {
      let keptLines: Int = min(old.count, section.count) / Self.itemsInLine(of: section)
      keepFirst(sections: index + 1, lines: firstLines[index] + 1 + keptLines)
      sections[index] = section
      addLines(fromItem: keptLines * Self.itemsInLine(of: section))
    } else {
      keepFirst(sections: index, lines: firstLines[index])
      append(section)
    }
    let firstLater: Int = cells.count
    for section in later { append(section) }
    for (offset, height) in laterHeights.enumerated() {
      correct(firstLater + offset, toHeight: Float(height))
    }
  }

  /// Adds the last section's lines from an item on, and its footer.
  private mutating func addLines(fromItem first: Int) {
    let section: Section = sections[sections.count - 1]
    let group: [Tile] = screen.tiles(of: section)
    let perLine: Int = Self.itemsInLine(of: section)
    for item in stride(from: first, to: section.count, by: perLine) {
      let place: Int = item % group.count
      let gap: Float =
        item == 0 ? section.insets.top : place == 0 ? section.groupSpacing : section.itemSpacing
      addLine(group[place..<place + min(perLine, section.count - item)], below: snapped(gap))
    }
    let footer: [Tile] = section.footer.map { [screen.tile(spanningAt: $0)] } ?? []
    addLine(
      footer[...],
      below: snapped(section.insets.bottom) + (section.count == 0 ? snapped(section.insets.top) : 0))
  }

  private mutating func addLine(_ tiles: ArraySlice<Tile>, below gap: Double) {
    let own: Range<Int> = cells.count..<cells.count + tiles.count
    for tile in tiles { cells.append((tile, lines.count)) }
    let line: Line = Line(cells: own, section: sections.count - 1, gap: gap, height: tallest(of: own))
    lines.append(line)
    extents.append(line.gap + line.height)
  }

  private mutating func keepFirst(sections sectionCount: Int, lines lineCount: Int) {
    cells.removeSubrange(firstCell(fromLine: lineCount)...)
    lines.removeSubrange(lineCount...)
    extents.keepFirst(lineCount)
    sections.removeSubrange(sectionCount...)
    firstLines.removeSubrange(sectionCount...)
  }

  private func lines(from minY: Double, to maxY: Double) -> Range<Int> {
    let first: Int = extents.leadingCount(below: minY)
    let ended: Int = extents.leadingCount(below: maxY.nextUp)
    let hasBegunNext: Bool = ended < lines.count && top(ofLine: ended) <= maxY
    return first..<max(first, ended + (hasBegunNext ? 1 : 0))
  }

  private func pinningHeader(ofSection section: Int) -> Int? {
    sections[section].pinsHeader ? lines[firstLines[section]].cells.first : nil
  }

  private func frame(of cell: Int, y: Double) -> FeedRect {
    let tile: Tile = cells[cell].tile
    return FeedRect(x: Double(tile.x), y: y, width: Double(tile.viewport.width), height: tile.height)
  }

  private func top(ofLine line: Int) -> Double { extents.sum(ofFirst: line) + lines[line].gap }

  private func tallest(of own: Range<Int>) -> Double { own.reduce(0) { max($0, cells[$1].tile.height) } }

  private func firstCell(fromLine line: Int) -> Int {
    line < lines.count ? lines[line].cells.lowerBound : cells.count
  }

  private func endLine(of section: Int) -> Int {
    section + 1 < sections.count ? firstLines[section + 1] : lines.count
  }

  private static func itemsInLine(of section: Section) -> Int {
    section.axis == .horizontal ? section.group.count : 1
  }
}
