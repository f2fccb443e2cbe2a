/// A plain column at work: it stacks its items from the top.
struct ColumnStack: ItemStack {
  private let box: LayoutBox
  private let solver: Solver
  private let width: Float
  /// An item with one of these traits may still flex, so it is only measured.
  private let flexing: Traits
  private let isMirrored: Bool
  private let gap: Double
  fileprivate let block: ContainingBlock
  fileprivate var run: PlainRun

  @inline(__always) init(_ box: LayoutBox, in space: Space, flexes: Bool = false, solver: Solver) {
    (self.box, self.solver, width) = (box, solver, space.width)
    flexing = flexes ? .grows | .shrinks : []
    isMirrored = box.inlineAxis == .leftward
    gap = Double(box.style.rowGap)
    block = ContainingBlock(space.inset(by: box.style.padding))
    run = PlainRun(gap: gap)
  }

  mutating func resume(after item: LayoutBox?) {
    run.length = item.map { $0.stackTop + Double($0.frame.height + $0.style.margin.vertical) } ?? -gap
  }

  @inline(__always) mutating func place(_ item: LayoutBox) {
    let width: Float = solver.plainWidth(of: item, inColumn: box, block: block)
    let height: Float
    if !item.has(flexing | .hasBasis | .hasConstrainedHeight), !item.found(.usesDefiniteHeight) {
      height = solver.layOut(item, in: Space(width: width, height: item.style.height))
    } else if item.kind == .empty, item.has(.hasHeightByRatio) {
      height = item.style.heightLimits.clamp(item.heightByRatio(width: width))
    } else {
      height = solver.plainHeight(of: item, in: block, width: width, isFinal: !item.has(flexing))
    }
    let share: Float = (item.style.alignSelf ?? box.style.alignItems).share
    let shift: Float = share * (block.width - item.style.margin.horizontal - width)
    let x: Float =
      isMirrored
      ? self.width - (box.style.padding.right + item.style.margin.right + shift) - width
      : box.style.padding.left + item.style.margin.left + shift
    let top: Double = run.length + gap
    item.frame = Frame(
      x: x, y: Float(top + Double(item.style.margin.top + box.style.padding.top)), width: width,
      height: height)
    item.stackTop = top
    run.append(item, reaching: top + Double(height + item.style.margin.vertical))
  }

  func finish() -> Float { Float(run.length) }
}

extension Solver {
  @inline(never) func measurePlainColumn(_ box: LayoutBox, in inner: Space) -> Float {
    let block: ContainingBlock = ContainingBlock(inner)
    let gap: Double = Double(box.style.rowGap)
    var length: Double = -gap
    for item in box.items {
      var height: Float = item.style.height
      if !height.isDefinite || item.has(.hasBasis | .hasConstrainedHeight) {
        let width: Float = plainWidth(of: item, inColumn: box, block: block)
        height =
          item.has(.hasBasis | .hasConstrainedHeight)
          ? plainBaseHeight(of: item, in: block, width: width, speculates: false).hypothetical
          : contentHeight(of: item, in: Space(width: width, height: .indefinite))
      }
      length += gap + Double(height + item.style.margin.vertical)
    }
    return max(Float(length), 0)
  }

  @inline(never) func layOutPlainColumn(_ box: LayoutBox, in space: Space) -> Float {
    recordingLayout(of: box, in: space) { layOutItems(ofPlainColumn: box, in: space) }
  }

  /// The items that may flex are laid out in a second loop.
  @inline(__always) private func layOutItems(ofPlainColumn box: LayoutBox, in space: Space) -> Float {
    var stack: ColumnStack = ColumnStack(box, in: space, flexes: space.height.isDefinite, solver: self)
    for item in box.items { stack.place(item) }
    let (run, block): (PlainRun, ContainingBlock) = (stack.run, stack.block)
    let padding: Float = box.style.padding.vertical
    if !space.height.isDefinite, run.length >= 0 { return Float(run.length) + padding }
    // Negative margins can leave free space even in an automatic height. Items are then laid out a second time.
    if !space.height.isDefinite { for item in box.items { item.findings.insert(.hasUnrecordedAnswer) } }
    if run.traits.containsAny(of: .grows | .shrinks) || box.css.justifyContent != .normal {
      flexAndJustify(run, in: box, block: block, room: space.height.or(padding) - padding)
    }
    return space.height.or(padding)
  }

  /// §9.4, steps 7 and 11: the width of an item of a column.
  @inline(__always) fileprivate func plainWidth(
    of item: LayoutBox, inColumn box: LayoutBox, block: ContainingBlock
  ) -> Float {
    let limits: SizeLimits = widthLimits(of: item, in: block)
    let available: Float = block.width - item.style.margin.horizontal
    let kind: SizeKind = item.style.widthKind
    if kind == .auto, (item.style.alignSelf ?? box.style.alignItems) == .stretch {
      return limits.clamp(available)
    }
    if kind == .points { return limits.clamp(item.style.width) }
    if kind == .relative {
      let width: Float = item.css.width.resolved(of: block.width)
      return limits.clamp(item.style.borderBox(width, padding: item.style.padding.horizontal))
    }
    var width: Float = plainContentWidth(of: item, cap: limits.greatest)
    if kind == .auto, width > available {
      width = min(
        width, max(available, intrinsicWidth(of: item, .minContent, in: block, height: .indefinite)))
    }
    return limits.clamp(width)
  }

  private func plainBaseHeight(of item: LayoutBox, in block: ContainingBlock, width: Float, speculates: Bool)
    -> BaseSize
  {
    baseHeight(of: item, in: block, width: width, speculates: speculates)
  }

  /// The hypothetical height of an item. If that is final, the item is laid out too.
  @inline(never) fileprivate func plainHeight(
    of item: LayoutBox, in block: ContainingBlock, width: Float, isFinal: Bool
  )
    -> Float
  {
    let height: Float = baseHeight(of: item, in: block, width: width, speculates: true).hypothetical
    if isFinal { layOutColumnItem(item, in: block, width: width, height: height) }
    return height
  }

  /// §9.8: a flexed height is definite if the column's is, or if it does not come from the content.
  @inline(__always) private func layOutColumnItem(
    _ item: LayoutBox, in block: ContainingBlock, width: Float, height: Float
  ) {
    guard item.kind == .container else { return }
    let isDefinite: Bool =
      block.height.isDefinite || item.style.baseHeight.isDefinite || item.has(.hasAspectRatio)
    _ = layOut(
      item, in: Space(width: width, height: height, definiteHeight: isDefinite ? height : .indefinite))
  }

  /// §9.7 and §9.5, for items whose frames hold their hypothetical heights.
  private func flexAndJustify(_ run: PlainRun, in box: LayoutBox, block: ContainingBlock, room: Float) {
    var free: Double = Double(room) - run.length
    for item in box.items { item.mainSize = item.frame.height }
    if run.flexes(into: free) {
      free = withScratch {
        var lengths: FlexibleLengths = FlexibleLengths(free: free, itemCount: run.count, solver: self)
        for item in box.items where lengths.flexes(item) {
          let width: Float = item.frame.width
          let base: BaseSize = plainBaseHeight(of: item, in: block, width: width, speculates: false)
          lengths.add(item, base: base, padding: item.style.padding.vertical) {
            automaticMinimumHeight(of: item, in: block, width: width)
          }
        }
        return lengths.resolve()
      }
    }
    let rest: Distribution = box.justifyingPlainLine(free, count: run.count)
    var cursor: Double = Double(box.style.padding.top) + rest.before
    for item in box.items {
      let height: Float = item.mainSize
      if item.has(.grows | .shrinks) {
        layOutColumnItem(item, in: block, width: item.frame.width, height: height)
      }
      (item.frame.y, item.frame.height) = (Float(cursor + Double(item.style.margin.top)), height)
      item.stackTop = cursor - Double(box.style.padding.top)
      cursor += Double(height + item.style.margin.vertical) + Double(box.style.rowGap) + rest.between
    }
  }
}
