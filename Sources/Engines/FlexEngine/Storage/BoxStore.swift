import LayoutScene

/// Owns the boxes of any number of trees, and the scratch memory for laying them out.
struct BoxStore: ~Copyable {
  private var records: Pool<Box.Record> = Pool()
  private var rareStyles: Pool<RareStyle> = Pool()
  private var scratchMemory: ScratchMemory = ScratchMemory()
  private var memo: PassMemo = PassMemo()
  /// Shared by the boxes that have none of their own, so that reading a margin needs no branch.
  private let defaultRareStyle: UnsafeMutablePointer<RareStyle> = .allocate(capacity: 1)
  /// Off, every container takes the general algorithm, which tests compare the fast paths with.
  var usesFastPaths: Bool = true

  init() { defaultRareStyle.initialize(to: RareStyle()) }

  deinit { defaultRareStyle.deallocate() }

  /// A box with the default style and no links.
  @inline(__always) mutating func makeBox() -> Box {
    let record: UnsafeMutablePointer<Box.Record> = records.take()
    record.initialize(to: Box.Record(style: BoxStyle(rare: defaultRareStyle)))
    return Box(record: record)
  }

  /// Gives a box the default style again.
  @inline(__always) mutating func resetStyle(of box: Box) {
    if box.style.traits.contains(.hasRareStyle) { rareStyles.giveBack(box.style.rare) }
    box.style = BoxStyle(rare: defaultRareStyle)
  }

  /// The box's own rare style, to write to.
  mutating func ownRareStyle(of box: Box) -> UnsafeMutablePointer<RareStyle> {
    if !box.style.traits.contains(.hasRareStyle) {
      box.style.traits.insert(.hasRareStyle)
      box.style.rare = rareStyles.take()
      box.style.rare.initialize(to: RareStyle())
    }
    return box.style.rare
  }

  /// Frees a box that no parent links to, and all below it.
  mutating func release(_ box: Box) {
    for child in box.children { release(child) }
    resetStyle(of: box)
    records.giveBack(box.record)
  }

  /// Computes the frames of a tree, redoing only what a change or a new size made stale.
  mutating func layOut(_ root: Box, in viewport: Viewport, direction: Direction, leaves: LeafMeasurer) {
    root.takeSurvey(inheritsRightToLeft: direction == .rtl, usesFastPaths: usesFastPaths)
    guard root.style.placement != .hidden else { return }
    let scratch: Scratch = scratchMemory.reserve(Int(root.survey.scratchCount))
    withUnsafeMutablePointer(to: &memo) { memo in
      Solver(leaves: leaves, memo: memo, scratch: scratch).layOutRoot(root, in: viewport)
    }
    memo.clear()
  }
}
