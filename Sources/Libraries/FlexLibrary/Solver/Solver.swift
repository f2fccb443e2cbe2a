/// The core of layout. A parent asks a child three things, each with a cached answer: an intrinsic width, the
/// height of its content at a width, and to lay itself out at a size. Only the last writes frames.
///
/// Where Chromium departs from the CSS specifications, the solver follows Chromium.
extension Solver {
  /// Computes the frames of a tree, redoing only what a change or a new size made stale.
  @inline(__always) func layOutTree(_ root: LayoutBox, in viewport: Viewport, direction: Direction) {
    workspace.stack.beginPass()
    guard root.style.placement != .hidden else { return hide(root) }
    let block: ContainingBlock = ContainingBlock(
      width: viewport.width, height: viewport.height ?? .indefinite)
    withUnsafeTemporaryAllocation(byteCount: 1024, alignment: 8) { onStack in
      // The survey needs scratch memory too, because it lays changed boxes out to see whether their answers hold.
      workspace.scratch.begin(needing: 0, orUsing: onStack)
      let scratchBytes: Int = survey(root, inheriting: direction == .rtl ? .inheritsRightToLeft : [])
      workspace.scratch.begin(needing: scratchBytes, orUsing: onStack)
      layingOutSubtree(of: root) { layOutRoot(root, in: block) }
      workspace.scratch.end()
    }
    workspace.memo?.clear()
  }

  /// A root is laid out as a block in the viewport, except that an automatic height takes the viewport's.
  @inline(__always) private func layOutRoot(_ root: LayoutBox, in block: ContainingBlock) {
    root.resolveSpacing(in: block)
    let height: Float = definiteHeight(
      of: root, in: block, stretch: block.height - root.style.margin.vertical)
    let width: Float = blockWidth(of: root, in: block, height: height, stretch: .implicit)
    let space: Space =
      root.has(.hasConstrainedHeight)
      ? usedSpace(of: root, in: block, width: width, height: height, speculates: true)
      : Space(width: width, height: height)
    noteFrame(of: root)
    root.frame = Frame(x: 0, y: 0, width: width, height: layOut(root, in: space))
  }

  /// Gives frames to all that lies below `box`, and returns its height. The parent writes the box's own frame.
  @inline(__always) func layOut(_ box: LayoutBox, in space: Space) -> Float {
    guard box.kind == .container else {
      return space.height.or(
        leafHeight(of: box, width: space.width - box.style.padding.horizontal) + box.style.padding.vertical)
    }
    if box.cache.laidOutSpace.width == space.width, box.isLaidOut(atHeightsOf: space) {
      return box.cache.height
    }
    if box.isMarked(.hasLog), resizesWithoutLayout(box, to: space) { return space.height }
    return layOutContainer(box, in: space)
  }

  @inline(__always) private func layOutContainer(_ box: LayoutBox, in space: Space) -> Float {
    guard box.found(.isPlain) else {
      return box.style.mode == .block ? layOutBlock(box, in: space) : layOutByGeneralAlgorithm(box, in: space)
    }
    return box.style.mode == .row ? layOutPlainRow(box, in: space) : layOutPlainColumn(box, in: space)
  }

  @inline(never) private func layOutByGeneralAlgorithm(_ box: LayoutBox, in space: Space) -> Float {
    recordingLayout(of: box, in: space) {
      box.style.mode == .grid ? layOutGrid(box, in: space) : layOutFlexContainer(box, in: space)
    }
  }

  /// What every layout of a container does before and after `layOutItems`, which returns the container's height.
  @inline(__always) func recordingLayout(of box: LayoutBox, in space: Space, _ layOutItems: () -> Float)
    -> Float
  {
    checkDepth()
    // The items are about to forget the answers that a measurement at another width rests on.
    if box.cache.measuredWidth >= 0, box.cache.measuredWidth != space.width - box.style.padding.horizontal {
      box.cache.measuredWidth = -1
      noteReplacedAnswerAtOtherWidth(of: box)
    }
    if _slowPath(workspace.journal.isOpen) { noteFrames(of: box.items) }
    let height: Float = layOutItems()
    // A grid has done this already, because its absolute boxes can be placed on its lines.
    if box.found(.hasAbsolute), box.style.mode != .grid {
      layOutAbsoluteBoxes(in: box, size: Size(width: space.width, height: height))
    }
    box.cache.laidOutSpace = space
    box.cache.height = height
    box.record.questionCount = 0
    return height
  }

  /// The height that the content and the padding need, whatever the box's own `height` says.
  ///
  /// A parent that is about to lay the box out at this width can pass `speculates`. The box then finds its height
  /// by laying itself out, which saves a second walk whenever the parent goes on to accept that height.
  @inline(__always) func contentHeight(of box: LayoutBox, in space: Space, speculates: Bool = false) -> Float
  {
    let inner: Space = space.inset(by: box.style.padding)
    let content: Float =
      box.kind != .container
      ? leafHeight(of: box, width: inner.width)
      : innerHeight(of: box, in: inner, speculatingAt: speculates ? space.width : .indefinite)
    return content + box.style.padding.vertical
  }

  /// A wrong guess costs one more layout of the subtree, so only this many may enclose each other.
  private static var greatestSpeculationDepth: Int { 4 }

  /// The height of a container's content in the content box `given`.
  func innerHeight(of box: LayoutBox, in given: Space, speculatingAt width: Float = .indefinite) -> Float {
    var inner: Space = given
    if !box.has(.wrapsColumns) { inner.height = .indefinite }
    let key: UInt32 = inner.heightKey
    if box.cache.measuredWidth == inner.width, box.cache.measuredKey == key {
      return box.cache.measuredHeight
    }
    if box.cache.measuredWidth >= 0 {
      noteReplacedAnswer(of: box, at: box.cache.measuredWidth, forOneAt: inner.width)
    }
    let height: Float
    if width.isDefinite, !inner.definiteHeight.isDefinite,
      workspace.speculationDepth < Self.greatestSpeculationDepth,
      !box.found(.usesDefiniteHeight | .heightsAffectWidths)
    {
      workspace.speculationDepth &+= 1
      height = layOut(box, in: Space(width: width, height: .indefinite)) - box.style.padding.vertical
      workspace.speculationDepth &-= 1
    } else {
      height = answer(.contentHeight, about: box, in: inner) { measure(box, in: inner) }
    }
    (box.cache.measuredWidth, box.cache.measuredKey, box.cache.measuredHeight) = (inner.width, key, height)
    return height
  }

  private func measure(_ box: LayoutBox, in inner: Space) -> Float {
    switch box.style.mode {
    // Stretched items take a definite height, where the fast path would measure them.
    case .row where box.found(.isPlain) && !inner.definiteHeight.isDefinite: measurePlainRow(box, in: inner)
    case .column where box.found(.isPlain): measurePlainColumn(box, in: inner)
    case .row, .column: measureFlexContainer(box, in: inner)
    case .block: measureBlock(box, in: inner)
    case .grid: measureGrid(box, in: inner)
    }
  }
}

extension LayoutBox {
  /// Whether the last layout holds for a space of the same width too. Being given the very height that the
  /// content led to changes nothing, except where a wrapping column breaks.
  @inline(__always) fileprivate func isLaidOut(atHeightsOf space: Space) -> Bool {
    let last: Space = cache.laidOutSpace
    if found(.usesDefiniteHeight), !last.definiteHeight.isSame(as: space.definiteHeight) { return false }
    return last.height.isSame(as: space.height) || cache.height == space.height && !has(.wrapsColumns)
  }

  /// The frame of an item whose border box lies at `x` and `y` from the start of this box's content box, with the
  /// item's `position: relative` offsets. `width` is that of this box's border box.
  @inline(__always)
  func frame(of item: LayoutBox, x: Float, y: Float, size: Size, in block: ContainingBlock, width: Float)
    -> Frame
  {
    let axis: Axis = inlineAxis
    var origin: (x: Float, y: Float) = (style.padding.along(axis).start + x, style.padding.top + y)
    if item.has(.hasOffset) {
      origin.x += item.relativeOffset(along: axis, of: block.width)
      origin.y += item.relativeOffset(along: .down, of: block.height)
    }
    return Frame(
      x: axis.x(at: origin.x, size: size.width, in: width), y: origin.y, width: size.width,
      height: size.height)
  }

  /// Of two opposite insets, the one at the start wins.
  private func relativeOffset(along axis: Axis, of whole: Float) -> Float {
    let inset: (start: DeclaredLength, end: DeclaredLength) = css.inset.along(axis)
    return inset.start.resolved(of: whole).or(-inset.end.resolved(of: whole).or(0))
  }
}
