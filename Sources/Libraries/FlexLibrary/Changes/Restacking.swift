/// A container whose items lie one below the other, at work: a plain column or a block.
protocol ItemStack {
  /// Goes on below an item that is in its place and has a height, or starts at the top without one.
  mutating func resume(after item: LayoutBox?)
  /// Lays out the next item, and gives it its frame and its `stackTop`.
  mutating func place(_ item: LayoutBox)
  /// The height of the content, after the last item.
  mutating func finish() -> Float
}

/// Updates a wide stack, or a row that wraps, by its log. Each change is followed down only until an item lies where it
/// lay before, so the cost is that of the frames that move.
extension Solver {
  @inline(never) func update(stack box: LayoutBox, by log: ChangeLog) -> Outcome {
    guard log.itemsAreChildren, box.spaceForRestacking(log) != nil,
      surveysMisplacedChildren(of: box, in: log),
      log.itemsAreChildren, let space = box.spaceForRestacking(log)
    else { return .spread }
    let inner: Space = space.inset(by: box.style.padding)
    updateIntrinsicWidths(of: box, by: log)
    let result: (content: Float, hasMoved: Bool)
    if box.style.mode == .block {
      guard var stack = BlockStack(restacking: box, in: space, solver: self) else { return .spread }
      result = restack(box, by: log, on: &stack)
    } else if box.style.mode == .row {
      result = (rewrap(box, by: log, in: space), true)
    } else {
      var stack: ColumnStack = ColumnStack(box, in: space, solver: self)
      result = restack(box, by: log, on: &stack)
      // Negative margins leave free space, which items may take.
      guard result.content > 0 else { return .spread }
    }
    let size: Size = Size(
      width: space.width, height: space.height.or(result.content + box.style.padding.vertical))
    if box.found(.hasAbsolute), result.hasMoved || size.height != box.cache.height {
      layOutAbsoluteBoxes(in: box, size: size)
    }
    if box.wasMeasured(in: inner) {
      box.cache.measuredHeight = result.content
    } else {
      box.cache.measuredWidth = -1
    }
    (box.cache.laidOutSpace, box.cache.height) = (space, size.height)
    box.findings.remove(.hasUnrecordedAnswer)
    box.record.questionCount = 0
    return .updated
  }

  /// Gives a wide stack that is laid out another height, if that moves none of its items.
  @inline(never) func resizesWithoutLayout(_ box: LayoutBox, to space: Space) -> Bool {
    guard let log = box.log, box.cache.laidOutSpace.width == space.width, space.height.isDefinite,
      !box.found(.usesDefiniteHeight | .hasAbsolute), box.isStack, box.ignoresFreeSpace(log)
    else { return false }
    (box.cache.laidOutSpace, box.cache.height) = (space, space.height)
    return true
  }

  /// The widest item stays the widest, unless a changed one is now wider or may have been that item. A row's
  /// max-content width is a sum instead, which is forgotten.
  private func updateIntrinsicWidths(of box: LayoutBox, by log: ChangeLog) {
    func update(_ size: IntrinsicSize, from old: Float) -> Float {
      guard old.isDefinite else { return old }
      var (before, now): (Float, Float) = (log.lostWidths[size], 0)
      for note in log.notes where note.box.isMarked(.isMisplaced) {
        before = max(before, note.widths[size])
        guard note.box.style.placement == .inFlow else { continue }
        now = max(now, outerContribution(of: note.box, size, in: .indefinite))
      }
      return now >= old ? now : before < old ? old : .indefinite
    }
    box.cache.minContentWidth = update(.minContent, from: box.cache.minContentWidth)
    box.cache.maxContentWidth =
      box.style.mode == .row ? .indefinite : update(.maxContent, from: box.cache.maxContentWidth)
  }

  @inline(__always) private func restack(_ box: LayoutBox, by log: ChangeLog, on stack: inout some ItemStack)
    -> (content: Float, hasMoved: Bool)
  {
    withScratch {
      // Any order gives the same frames. From the top, two changes that cancel out leave the rest alone.
      var starts: ScratchArray<StackChange> = scratchArray(capacity: log.noteCount &+ 1)
      for note in log.notes
      where note.box.isMarked(.isMisplaced) && note.box.record.previousSibling?.isMarked(.isMisplaced) != true
      {
        starts.append(
          StackChange(box: note.box, top: note.box.firstAfterAnchor.record.previousSibling?.frame.y ?? 0))
      }
      starts.sort { $0.top < $1.top }
      var (hasMoved, hasEnded): (Bool, Bool) = (false, false)
      for start in starts where start.box.isMarked(.isMisplaced) {
        hasEnded = restack(box, from: start.box, on: &stack, noting: &hasMoved)
      }
      if !hasEnded, let last = box.lastChild { _ = restack(box, from: last, on: &stack, noting: &hasMoved) }
      return (stack.finish(), hasMoved)
    }
  }

  /// Links and places the items from `start` on, as far as any moves. Returns whether that was to the end.
  @inline(never) private func restack(
    _ box: LayoutBox, from start: LayoutBox, on stack: inout some ItemStack, noting hasMoved: inout Bool
  ) -> Bool {
    var next: LayoutBox? = start.firstAfterAnchor
    var previous: LayoutBox? = next?.record.previousSibling
    stack.resume(after: previous)
    while let child = next {
      next = child.record.nextSibling
      let (wasAnchor, frame, top): (Bool, Frame, Double) = (child.isAnchor, child.frame, child.stackTop)
      if child.isMarked(.isMisplaced) {
        hasMoved = hasMoved || child.style.placement == .absolute || child.leavesAbsoluteBoxesToAncestor
        child.record.marks.remove(.isMisplaced)
      }
      guard child.isItem(of: box) else { continue }
      box.linkItem(child, after: previous)
      previous = child
      noteFrame(of: child)
      stack.place(child)
      let hasStayed: Bool = abs(child.stackTop - top) < LayoutBox.stackTolerance
      if wasAnchor, hasStayed { return next == nil }
      hasMoved = hasMoved || !hasStayed || child.frame != frame
    }
    box.linkItem(nil, after: previous)
    return true
  }
}

/// A changed child, and about how far down its stack the work for it begins.
struct StackChange {
  let box: LayoutBox
  let top: Float
}

/// The two intrinsic widths of a box, or bounds for them.
struct IntrinsicWidths {
  private var minContent: Float
  private var maxContent: Float

  static var zero: IntrinsicWidths { IntrinsicWidths { _ in 0 } }

  @inline(__always) init(_ width: (IntrinsicSize) -> Float) {
    (minContent, maxContent) = (width(.minContent), width(.maxContent))
  }

  @inline(__always) subscript(size: IntrinsicSize) -> Float { size == .minContent ? minContent : maxContent }

  mutating func raise(to other: IntrinsicWidths) { self = IntrinsicWidths { max(self[$0], other[$0]) } }
}

extension LayoutBox {
  /// A `stackTop` keeps the sum of the heights above it to about six decimal places.
  static var stackTolerance: Double { 1e-4 }

  /// Where the stack that holds this item had got to before it, more precisely than a frame can say. Rounding would
  /// otherwise add up from one change to the next.
  var stackTop: Double {
    @inline(__always) get { Double(frame.y) + Double(mainSize) }
    @inline(__always) nonmutating set { mainSize = Float(newValue - Double(frame.y)) }
  }

  /// At most what a child added to this container's intrinsic widths in the last layout, by its cache alone.
  @inline(__always) func formerWidths(of child: LayoutBox) -> IntrinsicWidths {
    guard cache.minContentWidth.isDefinite || cache.maxContentWidth.isDefinite,
      child.style.placement == .inFlow
    else { return .zero }
    return IntrinsicWidths { size in
      guard !child.has(.hasSizeKeyword | .hasAspectRatio | .hasRelativeSpacing) else { return .infinity }
      let isLeast: Bool = size == .minContent && child.style.widthKind != .maxContent
      let content: Float =
        child.kind == .empty ? 0 : isLeast ? child.cache.minContentWidth : child.cache.maxContentWidth
      let width: Float = child.style.width.or(content + child.style.padding.horizontal).or(.infinity)
      return child.style.widthLimits.clamp(width) + child.style.margin.horizontal
    }
  }

  /// A stack can go on below such an item without a look at those above it.
  @inline(__always) fileprivate var isAnchor: Bool {
    style.placement == .inFlow && !isMarked(.isMisplaced) && frame.height > 0
  }

  /// The sibling that follows the last anchor before this box, or the first of all.
  fileprivate var firstAfterAnchor: LayoutBox {
    var first: LayoutBox = self
    while let previous = first.record.previousSibling, !previous.isAnchor { first = previous }
    return first
  }

  @inline(__always) func linkItem(_ item: LayoutBox?, after previous: LayoutBox?) {
    if let previous { previous.record.nextItem = item } else { interior.firstItem = item }
  }

  fileprivate var isStack: Bool {
    guard !found(.widthsUseHeight), cache.height > style.padding.vertical else { return false }
    return switch style.mode {
    case .block: css.alignContent == .normal
    case .column: found(.isPlain)
    case .row: found(.isPlain) && has(.isMultiLine)
    case .grid: false
    }
  }

  fileprivate func ignoresFreeSpace(_ log: ChangeLog) -> Bool {
    switch style.mode {
    case .block, .grid: true
    case .column: !log.traits.contains(.flexesInColumn) && css.justifyContent == .normal
    case .row: packsLinesAtTop
    }
  }

  fileprivate func wasMeasured(in inner: Space) -> Bool {
    let measured: Space = Space(width: cache.measuredWidth, heightKey: cache.measuredKey)
    return measured.width == inner.width
      && (!found(.usesDefiniteHeight) || measured.definiteHeight.isSame(as: inner.definiteHeight))
  }

  /// The space of the last layout, if the items are simply stacked in it. A column that was given just the height
  /// of its content is laid out as it would be without a height.
  fileprivate func spaceForRestacking(_ log: ChangeLog) -> Space? {
    let space: Space = cache.laidOutSpace
    guard space.width >= 0, isStack else { return nil }
    guard space.height.isDefinite, !ignoresFreeSpace(log) else { return space }
    let fitsContent: Bool =
      !found(.usesDefiniteHeight) && wasMeasured(in: space.inset(by: style.padding))
      && cache.measuredHeight + style.padding.vertical == space.height
    return fitsContent ? Space(width: space.width, height: .indefinite) : nil
  }
}
