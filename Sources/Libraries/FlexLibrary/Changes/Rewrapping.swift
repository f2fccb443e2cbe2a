/// Updates a wide, plain row that wraps. Lines are broken anew from the one before a change, until one starts with the
/// item and at the height that it had before.
extension Solver {
  /// Returns the height of the lines.
  @inline(never) func rewrap(_ box: LayoutBox, by log: ChangeLog, in space: Space) -> Float {
    for note in log.notes where note.box.isMarked(.isMisplaced) { box.relinkItems(around: note.box) }
    return withScratch {
      // Any order gives the same frames. From the top, two changes that cancel out leave the rest alone.
      var changes: ScratchArray<StackChange> = scratchArray(capacity: log.noteCount &+ 1)
      for note in log.notes where note.box.isMarked(.isMisplaced) {
        changes.append(StackChange(box: note.box, top: note.box.earlierLineStart?.frame.y ?? 0))
      }
      changes.sort { $0.top < $1.top }
      var bottom: Double?
      for change in changes where change.box.isMarked(.isMisplaced) {
        bottom = rewrap(box, from: change.box.earlierLineStart, in: space, mayStop: true)
      }
      return Float(
        bottom ?? rewrap(box, from: box.lastChild?.earlierLineStart, in: space, mayStop: false) ?? 0)
    }
  }

  /// Lays out the lines from `start` on, or all of them. Returns the bottom of the last, unless it stopped earlier.
  private func rewrap(_ box: LayoutBox, from start: LayoutBox?, in space: Space, mayStop: Bool) -> Double? {
    let block: ContainingBlock = ContainingBlock(space.inset(by: box.style.padding))
    var (top, bottom): (Double, Double) = (start?.lineTop ?? 0, 0)
    var next: LayoutBox? = start ?? box.interior.firstItem
    while let first = next {
      (bottom, next) = layOutPlainLine(
        from: first, in: box, block: block, top: top, at: LinePlace(rowWidth: space.width))
      for item in LayoutBox.Items(first: first, end: next) { item.record.marks.remove(.isMisplaced) }
      top = bottom + Double(box.style.rowGap)
      if mayStop, let earlier = next?.lineTop, abs(earlier - top) < LayoutBox.stackTolerance { return nil }
    }
    return bottom
  }
}

extension LayoutBox {
  /// Notes that this item, which has its frame, starts a line. The line's top is kept as the `stackTop` of a point
  /// above it. Its rest is then negative, which tells it from the width that other items keep there. After a negative
  /// margin or any other use of that place, the top is merely unknown.
  @inline(__always) func startsLine(at top: Double) { stackTop = top - 1 }

  /// The top of the line that this item starts, if that is known and the item has not changed since.
  fileprivate var lineTop: Double? {
    style.placement == .inFlow && !isMarked(.isMisplaced) && mainSize < 0 ? stackTop + 1 : nil
  }

  /// The last sibling before this box that is known to start a line.
  fileprivate var earlierLineStart: LayoutBox? {
    var earlier: LayoutBox? = record.previousSibling
    while let sibling = earlier, sibling.lineTop == nil { earlier = sibling.record.previousSibling }
    return earlier
  }

  /// Mends the list of items where a child came or went.
  fileprivate func relinkItems(around child: LayoutBox) {
    var (previous, next): (LayoutBox?, LayoutBox?) = (child.record.previousSibling, child.record.nextSibling)
    while let sibling = previous, !sibling.isItem(of: self) { previous = sibling.record.previousSibling }
    while let sibling = next, !sibling.isItem(of: self) { next = sibling.record.nextSibling }
    guard child.isItem(of: self) else { return linkItem(next, after: previous) }
    linkItem(child, after: previous)
    linkItem(next, after: child)
  }
}
