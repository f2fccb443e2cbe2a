/// Makes and shows the cells of a `Fling`.
package protocol CellSource {
  /// The cell will enter soon. It is not announced again before it has.
  mutating func expect(_ cell: Int)
  /// The cell comes onto the screen. Returns its height as laid out.
  mutating func enter(_ cell: Int) -> Float
  /// Where a cell that has entered lies on the screen in this frame.
  mutating func show(_ cell: Int, at frame: FeedRect)
  mutating func leave(_ cell: Int)
}

/// Scrolls over a course, frame by frame: up to its first cell, then down to the end of the feed.
///
/// On the way up, cells are sized above what is on the screen, and the offset takes up each correction.
/// On the way down, the last page arrives.
package struct Fling {
  /// Points a frame at 60 Hz. A hard swipe slows by 0.2% a millisecond, and at half its speed the next one follows.
  private static let swipe: Double = 200
  private static let decay: Double = 0.967
  /// After this many frames in which nothing entered, the fling jumps, so that no length makes it endless.
  static let patience: Int = 30

  package private(set) var placement: Placement
  /// The top of the screen, in the feed.
  package private(set) var offset: Double
  private let course: Course
  private var goesUp: Bool = false
  private var speed: Double = swipe
  private var idleFrames: Int = 0
  /// The cells that have entered and not left, besides `pinned`.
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

  /// One frame.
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
    let jumps: Bool = idleFrames > Self.patience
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
    // Only cells behind the fling leave. One that a correction pushed out ahead is about to return.
    let before: Range<Int> = held
    held =
      (goesUp ? held.lowerBound..<max(held.lowerBound, visible.upperBound) : visible.lowerBound..<Int.max)
      .clamped(to: before)
    repin(leaving: before, from: &source)
  }

  /// The line above the held ones decides, since the screen's top may lie in the gap that ends its section.
  private mutating func repin(leaving before: Range<Int>, from source: inout some CellSource) {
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
