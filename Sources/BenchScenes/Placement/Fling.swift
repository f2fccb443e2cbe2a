/// Makes and shows the cells of a `Fling`.
package protocol CellSource {
  /// Announces that the cell will enter the screen soon. It is not announced again before it has entered.
  mutating func expect(_ cell: Int)
  /// The cell comes onto the screen. Returns its height as laid out.
  mutating func enter(_ cell: Int) -> Float
  /// Where a cell that has entered lies on the screen in this frame.
  mutating func show(_ cell: Int, at frame: FeedRect)
  mutating func leave(_ cell: Int)
}

/// Scrolls over a course, frame by frame: up to its first cell, then down to the end of the feed.
///
/// On the way up, each cell that enters replaces an estimated height above the visible cells. The offset
/// changes by the same amount, so that those cells stay where they are. On the way down, the last page
/// arrives.
package struct Fling {
  /// The speed of a hard swipe, in points per frame at 60 Hz. It slows by 0.2% per millisecond, and the next
  /// swipe starts when half the speed is left.
  private static let swipe: Double = 200
  private static let decay: Double = 0.967
  /// After this many frames in which no cell entered, the fling jumps to the next cell. Otherwise a huge cell
  /// would make it almost endless.
  static let maximumIdleFrames: Int = 30

  private(set) var placement: Placement
  /// The top of the screen, in the feed.
  private(set) var offset: Double
  private let course: Course
  private var goesUp: Bool = false
  private var speed: Double = swipe
  private var idleFrames: Int = 0
  /// The cells that have entered and not left, apart from the pinned header.
  private var held: Range<Int>
  private var pinned: Int?
  /// `held` and the cells ahead of it that were announced.
  private var announced: Range<Int>

  package init(_ course: Course) {
    self.course = course
    placement = Placement(course.loaded, on: course.screen, expecting: course.page)
    offset = placement.frame(of: course.opening).y
    held = course.opening..<course.opening
    announced = held
  }

  package var isOver: Bool { !goesUp && held.upperBound == course.cells.upperBound }

  /// Fills the first screen.
  package mutating func open(with source: inout some CellSource) {
    fill(from: &source)
    turn(up: true)
    present(to: &source)
  }

  /// Scrolls by one frame.
  package mutating func advance(with source: inout some CellSource) {
    if goesUp, held.lowerBound == course.cells.lowerBound { turn(up: false) }
    if !goesUp { loadPageIfNear() }
    move()
    fill(from: &source)
    present(to: &source)
  }

  private var screenHeight: Double { Double(Screen.height) }

  private mutating func turn(up: Bool) {
    goesUp = up
    announced = held
  }

  private mutating func loadPageIfNear() {
    let isNear: Bool = held.upperBound == placement.cellCount || offset + 3 * screenHeight >= placement.height
    guard isNear, placement.cellCount < course.cells.upperBound else { return }
    placement.replace(section: placement.sections.count - 1, with: course.page[0])
    for section in course.page.dropFirst() { placement.append(section) }
  }

  private mutating func move() {
    idleFrames += 1
    let jumps: Bool = idleFrames > Self.maximumIdleFrames
    if goesUp {
      let wanted: Double = jumps ? placement.frame(of: held.lowerBound - 1).maxY : offset - speed.rounded()
      offset = max(wanted, placement.frame(of: course.cells.lowerBound).y)
    } else {
      offset = jumps ? placement.frame(of: held.upperBound).y - screenHeight : offset + speed.rounded()
    }
    speed = speed > Self.swipe / 2 ? speed * Self.decay : Self.swipe
  }

  /// Cells enter one at a time, since each one's height decides whether the next is visible.
  private mutating func fill(from source: inout some CellSource) {
    var visible: Range<Int> = cells(within: 0)
    while goesUp ? visible.lowerBound < held.lowerBound : held.upperBound < visible.upperBound {
      let cell: Int = goesUp ? held.lowerBound - 1 : held.upperBound
      if cell != pinned { enter(cell, from: &source) }
      held = goesUp ? cell..<held.upperBound : held.lowerBound..<cell + 1
      idleFrames = 0
      visible = cells(within: 0)
    }
    // Only cells behind the fling leave. A cell that a corrected height pushed off the screen ahead of the
    // fling is about to return, so it stays.
    let before: Range<Int> = held
    held =
      (goesUp ? held.lowerBound..<max(held.lowerBound, visible.upperBound) : visible.lowerBound..<Int.max)
      .clamped(to: before)
    updatePinnedHeader(leaving: before, from: &source)
  }

  /// Updates the pinned header, and lets cells leave. The header is that of the line above the held cells,
  /// because the top of the screen may be in the gap at the end of that line's section.
  private mutating func updatePinnedHeader(leaving before: Range<Int>, from source: inout some CellSource) {
    let wasPinned: Int? = pinned
    pinned = placement.pinningHeader(of: max(held.lowerBound - 1, course.cells.lowerBound))
    for cell in before where !held.contains(cell) && cell != pinned { source.leave(cell) }
    guard pinned != wasPinned else { return }
    if let wasPinned, !before.contains(wasPinned) { source.leave(wasPinned) }
    if let pinned, !before.contains(pinned) { enter(pinned, from: &source) }
  }

  private mutating func enter(_ cell: Int, from source: inout some CellSource) {
    let shift: Double = placement.correct(cell, toHeight: source.enter(cell))
    if cell < held.lowerBound { offset += shift }
  }

  /// Shows what is visible, and announces the cells of the next screenful.
  private mutating func present(to source: inout some CellSource) {
    let window: FeedRect = FeedRect(x: 0, y: offset, width: Double(course.screen.width), height: screenHeight)
    placement.forEachVisible(in: window) { cell, frame in
      guard held.contains(cell) || cell == pinned else { return }
      source.show(
        cell, at: FeedRect(x: frame.x, y: frame.y - offset, width: frame.width, height: frame.height))
    }
    let near: Range<Int> = cells(within: screenHeight)
    announced = min(announced.lowerBound, held.lowerBound)..<max(announced.upperBound, held.upperBound)
    while goesUp ? near.lowerBound < announced.lowerBound : announced.upperBound < near.upperBound {
      let cell: Int = goesUp ? announced.lowerBound - 1 : announced.upperBound
      announced = goesUp ? cell..<announced.upperBound : announced.lowerBound..<cell + 1
      if cell != pinned { source.expect(cell) }
    }
  }

  private func cells(within margin: Double) -> Range<Int> {
    placement.cells(from: offset - margin, to: offset + screenHeight + margin).clamped(to: course.cells)
  }
}
