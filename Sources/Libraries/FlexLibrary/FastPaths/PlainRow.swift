extension Solver {
  @inline(never) func layOutPlainRow(_ box: LayoutBox, in space: Space) -> Float {
    recordingLayout(of: box, in: space) { layOutItems(ofPlainRow: box, in: space) }
  }

  @inline(__always) private func layOutItems(ofPlainRow box: LayoutBox, in space: Space) -> Float {
    let inner: Space = space.inset(by: box.style.padding)
    let block: ContainingBlock = ContainingBlock(inner)
    let place: LinePlace = LinePlace(top: box.style.padding.top, height: inner.height, rowWidth: space.width)
    let content: Float
    if box.has(.isMultiLine) {
      content = layOutPlainLines(of: box, in: inner, width: space.width)
    } else if box.found(.hasFlexibleItem) || box.css.justifyContent != .normal {
      content = plainLine(from: box.interior.firstItem, in: box, block: block, limit: nil, at: place).height
    } else {
      // Nothing depends on the free space, so one loop sizes and places the items.
      content = placePlainLine(box.items, in: box, block: block, spacedBy: Distribution(), at: place) {
        hypotheticalWidth(of: $0, in: block)
      }
    }
    return space.height.or(content + box.style.padding.vertical)
  }

  @inline(never) func measurePlainRow(_ box: LayoutBox, in inner: Space) -> Float {
    measurePlainLines(of: box, in: ContainingBlock(inner)).height
  }

  /// Where a line goes in the border box of its row.
  struct LinePlace {
    var top: Float = 0
    /// Indefinite if the tallest item decides.
    var height: Float = .indefinite
    var rowWidth: Float
    /// What `align-content: stretch` adds to the tallest item.
    var extraHeight: Float = 0
  }

  private func measurePlainLines(of box: LayoutBox, in block: ContainingBlock) -> (height: Float, count: Int)
  {
    let limit: Double = box.has(.isMultiLine) ? FlexContainer.lineLimit(room: block.width) : .infinity
    var (bottom, count): (Double, Int) = (0, 0)
    var first: LayoutBox? = box.interior.firstItem
    while first != nil {
      let line: (height: Float, next: LayoutBox?) = plainLine(
        from: first, in: box, block: block, limit: limit, at: nil)
      bottom += Double(line.height) + Double(count == 0 ? 0 : box.style.rowGap)
      (first, count) = (line.next, count &+ 1)
    }
    return (Float(bottom), count)
  }

  /// §9.3 and §9.6, step 16, for a row that wraps. Returns the height of the lines.
  @inline(never) private func layOutPlainLines(of box: LayoutBox, in inner: Space, width: Float) -> Float {
    let block: ContainingBlock = ContainingBlock(inner)
    var place: LinePlace = LinePlace(rowWidth: width)
    var distribution: Distribution = Distribution()
    if inner.height.isDefinite, !box.packsLinesAtTop {
      let lines: (height: Float, count: Int) = measurePlainLines(of: box, in: block)
      let free: Double = Double(inner.height - lines.height)
      if free > 0, box.stretchesContent { place.extraHeight = Float(free / Double(lines.count)) }
      distribution = box.aligning(free, count: lines.count)
    }
    var (bottom, gap): (Double, Double) = (distribution.before, 0)
    var next: LayoutBox? = box.interior.firstItem
    while let first = next {
      (bottom, next) = layOutPlainLine(from: first, in: box, block: block, top: bottom + gap, at: place)
      gap = Double(box.style.rowGap) + distribution.between
    }
    return Float(bottom)
  }

  /// Lays out one line of a row that wraps, `top` below the top of the content.
  @inline(__always) func layOutPlainLine(
    from first: LayoutBox, in box: LayoutBox, block: ContainingBlock, top: Double, at row: LinePlace
  ) -> (bottom: Double, next: LayoutBox?) {
    var place: LinePlace = row
    place.top = Float(top) + box.style.padding.top
    let line: (height: Float, next: LayoutBox?) = plainLine(
      from: first, in: box, block: block, limit: FlexContainer.lineLimit(room: block.width), at: place)
    first.startsLine(at: top)
    return (top + Double(line.height), line.next)
  }

  /// Collects the items from `first` on that fit within `limit`, and flexes them. With a `place`, it lays them out
  /// there. Returns the line's height and the first item of the next line.
  @inline(__always)
  private func plainLine(
    from first: LayoutBox?, in box: LayoutBox, block: ContainingBlock, limit: Double?, at place: LinePlace?
  )
    -> (height: Float, next: LayoutBox?)
  {
    let gap: Double = Double(box.style.columnGap)
    var run: PlainRun = PlainRun(gap: gap)
    var line: LayoutBox.Items = LayoutBox.Items(first: first)
    for item in LayoutBox.Items(first: first) {
      let width: Float = hypotheticalWidth(of: item, in: block)
      let end: Double = run.length + gap + Double(width + item.style.margin.horizontal)
      if let limit, end > limit, run.count > 0 {
        line.end = item
        break
      }
      item.mainSize = width
      run.append(item, reaching: end)
    }
    var free: Double = Double(block.width) - run.length
    if run.flexes(into: free) { free = flexPlainLine(line, run: run, free: free, in: block) }
    guard let place else { return (tallest(of: line, in: block), line.end) }
    if limit != nil, _slowPath(workspace.journal.isOpen) { noteFrames(of: line) }
    let rest: Distribution = box.justifyingPlainLine(free, count: run.count)
    return (placePlainLine(line, in: box, block: block, spacedBy: rest, at: place) { $0.mainSize }, line.end)
  }

  @inline(__always) private func hypotheticalWidth(of item: LayoutBox, in block: ContainingBlock) -> Float {
    item.style.hypotheticalWidth.or(plainBaseWidth(of: item, in: block).hypothetical)
  }

  /// §9.2, step 3. Only an item that shrinks has any use for a base size above its maximum.
  @inline(__always) private func plainBaseWidth(of item: LayoutBox, in block: ContainingBlock) -> BaseSize {
    if item.has(.hasRelativeBaseWidth) || item.style.traits.contains(.hasBasis | .hasAutoMinWidth) {
      return baseWidth(of: item, in: block, height: .indefinite)
    }
    let limits: SizeLimits = widthLimits(of: item, in: block)
    let size: Float = item.style.baseWidth.or(
      plainContentWidth(of: item, cap: item.has(.shrinks | .grows) ? .infinity : limits.greatest))
    return BaseSize(size: size, limits: limits, isMinimumPending: item.has(.hasAutoMinWidth))
  }

  /// §9.7. Returns the free space that is left. Growing without limits comes down to one division.
  private func flexPlainLine(_ line: LayoutBox.Items, run: PlainRun, free: Double, in block: ContainingBlock)
    -> Double
  {
    if free > 0, !run.traits.contains(.hasWidthLimit) { return growWithoutLimits(line, into: free) }
    return withScratch {
      var lengths: FlexibleLengths = FlexibleLengths(free: free, itemCount: run.count, solver: self)
      for item in line where lengths.flexes(item) {
        lengths.add(item, base: plainBaseWidth(of: item, in: block), padding: item.style.padding.horizontal) {
          automaticMinimumWidth(of: item, in: block, height: .indefinite)
        }
      }
      return lengths.resolve()
    }
  }

  @inline(__always) private func growWithoutLimits(_ line: LayoutBox.Items, into free: Double) -> Double {
    var factors: Double = 0
    for item in line where item.has(.grows) { factors += Double(item.css.flexGrow) }
    let share: Double = free / max(factors, 1)
    for item in line where item.has(.grows) {
      item.mainSize += Float(share * Double(item.css.flexGrow))
    }
    return factors < 1 ? free * (1 - factors) : 0
  }

  /// §9.4, steps 7 and 8.
  @inline(__always) private func tallest(of line: LayoutBox.Items, in block: ContainingBlock) -> Float {
    var tallest: Float = 0
    for item in line {
      let height: Float = ownHeight(of: item, in: block, width: item.mainSize, places: false)
      tallest = max(tallest, height + item.style.margin.vertical)
    }
    return tallest
  }

  /// Lays out and places the items of one line, and returns its height.
  @inline(__always) private func placePlainLine(
    _ line: LayoutBox.Items, in box: LayoutBox, block: ContainingBlock, spacedBy rest: Distribution,
    at place: LinePlace,
    widthOf: (LayoutBox) -> Float
  ) -> Float {
    let isMirrored: Bool = box.inlineAxis == .leftward
    let step: Double = Double(box.style.columnGap) + rest.between
    var cursor: Double = Double(isMirrored ? box.style.padding.right : box.style.padding.left) + rest.before
    var tallest: Float = 0
    var needsAligning: Bool = false
    for item in line {
      let alignment: SelfAlignment = item.style.alignSelf ?? box.style.alignItems
      let width: Float = widthOf(item)
      item.mainSize = width
      let height: Float
      if item.kind != .container, item.style.fixedHeight.isDefinite {
        height = item.style.fixedHeight
        needsAligning = needsAligning || alignment == .center || alignment == .end
      } else if alignment != .stretch || item.style.heightKind != .auto {
        height = ownHeight(of: item, in: block, width: width, places: true)
        needsAligning = needsAligning || alignment == .center || alignment == .end
      } else if place.height.isDefinite {
        height = stretch(item, to: place.height, in: block)
      } else {
        height = usedSpace(of: item, in: block, width: width, height: .indefinite, speculates: true).height
        needsAligning = true
      }
      let x: Float =
        isMirrored
        ? place.rowWidth - Float(cursor + Double(item.style.margin.right)) - width
        : Float(cursor + Double(item.style.margin.left))
      item.frame = Frame(x: x, y: place.top + item.style.margin.top, width: width, height: height)
      cursor += Double(width + item.style.margin.horizontal) + step
      tallest = max(tallest, height + item.style.margin.vertical)
    }
    let height: Float = place.height.or(tallest + place.extraHeight)
    if needsAligning { alignPlainLine(line, in: box, block: block, height: height) }
    return height
  }

  /// §9.4, step 11, and §9.6, step 14.
  private func alignPlainLine(
    _ line: LayoutBox.Items, in box: LayoutBox, block: ContainingBlock, height: Float
  ) {
    for item in line {
      let alignment: SelfAlignment = item.style.alignSelf ?? box.style.alignItems
      if alignment == .stretch {
        if item.style.heightKind == .auto { item.frame.height = stretch(item, to: height, in: block) }
      } else {
        item.frame.y += alignment.share * (height - item.style.margin.vertical - item.frame.height)
      }
    }
  }

  @inline(__always) private func stretch(_ item: LayoutBox, to line: Float, in block: ContainingBlock)
    -> Float
  {
    let height: Float = heightLimits(of: item, in: block).clamp(line - item.style.margin.vertical)
    if item.kind == .container { _ = layOut(item, in: Space(width: item.mainSize, height: height)) }
    return height
  }
}
