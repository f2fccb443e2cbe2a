import LayoutScene

extension Solver {
  /// Lays out a plain row and returns its height; or an indefinite one, having laid out nothing, if items have
  /// to shrink or lines have to be aligned.
  @inline(__always) func layOutPlainRow(_ box: Box, in space: Space) -> Float {
    let (padding, gap): (Edges, Float) = (box.style.padding, box.style.columnGap)
    let room: Float = space.width - padding.horizontal
    let column: Float = box.columnWidth(in: room)
    var run: PlainRun = PlainRun()
    for item in box.items {
      item.frame.width =
        column.isDefinite ? max(column, item.style.padding.horizontal) : plainWidth(of: item, in: room)
      run.append(item, outer: item.frame.width + item.rare.margin.horizontal, gap: gap)
    }
    if box.style.isMultiLine { return layOutPlainLines(of: box, in: space) }
    if box.survey.findings.contains(.hasShrinkingItem),
      run.length > Double(room) + FlexContainer.negligibleSpace
    {
      return .indefinite
    }
    let line: Float = layOutPlainLine(
      box.items, run: run, in: box, width: space.width, top: padding.top,
      height: space.height - padding.vertical)
    return space.height.or(line + padding.vertical)
  }

  /// §9.3, for items whose frames hold their base widths.
  @inline(never) private func layOutPlainLines(of box: Box, in space: Space) -> Float {
    let (padding, gap): (Edges, Float) = (box.style.padding, box.style.columnGap)
    let breaker: LineBreaker = LineBreaker(room: space.width - padding.horizontal, columns: box.rare.columns)
    if space.height.isDefinite, box.style.alignContent != .flexStart { return .indefinite }
    if box.survey.findings.contains(.hasShrinkingItem),
      box.items.contains(where: { $0.frame.width + $0.rare.margin.horizontal > breaker.room })
    {
      return .indefinite
    }
    var rest: Box.Siblings = box.items
    var bottom: Double = Double(padding.top)
    var lineGap: Float = 0
    while rest.first != nil {
      var line: Box.Siblings = rest
      var run: PlainRun = PlainRun()
      for item in rest {
        let outer: Float = item.frame.width + item.rare.margin.horizontal
        if run.count > 0, breaker.breaks(after: run.count, before: run.extended(by: outer, gap: gap)) {
          line.end = item
          break
        }
        run.append(item, outer: outer, gap: gap)
      }
      bottom += Double(lineGap)
      bottom += Double(
        layOutPlainLine(line, run: run, in: box, width: space.width, top: Float(bottom), height: .indefinite))
      (rest.first, lineGap) = (line.end, box.style.rowGap)
    }
    return space.height.or(Float(bottom) + padding.bottom)
  }

  /// Grows, lays out and places the items of one line, and returns its height.
  @inline(__always) private func layOutPlainLine(
    _ items: Box.Siblings, run: PlainRun, in box: Box, width whole: Float, top: Float, height: Float
  ) -> Float {
    let axis: Axis = box.inlineAxis
    let room: Float = whole - box.style.padding.horizontal
    let column: Float = box.columnWidth(in: room)
    let (share, rest): (Float, Distribution) = run.divide(room, in: box)
    let step: Double = Double(box.style.columnGap) + rest.between
    var cursor: Double = Double(box.style.padding.along(axis).start) + rest.before
    var tallest: Float = 0
    var needsAligning: Bool = false
    for item in items {
      let margin: Edges = item.rare.margin
      let alignment: CrossAlignment = box.declaredAlignment(of: item)
      let width: Float = item.frame.width + share * item.style.grow
      let given: Space = Space(width: width, height: item.plainHeight(width: width))
      let stretches: Bool = alignment == .stretch && item.style.height.isAuto
      let own: Float = !stretches ? layOut(item, in: given) : height.or(contentHeight(of: item, in: given))
      item.frame = Frame(
        x: axis.x(at: Float(cursor + Double(margin.along(axis).start)), size: width, in: whole),
        y: top + margin.top, width: width, height: own)
      cursor += Double(column.or(width + margin.horizontal)) + step
      tallest = max(tallest, own + margin.vertical)
      needsAligning = needsAligning || alignment != .start
    }
    if needsAligning { alignPlainLine(items, in: box, height: height.or(tallest)) }
    return height.or(tallest)
  }

  /// §9.4, step 11, and §9.6, step 14.
  private func alignPlainLine(_ items: Box.Siblings, in box: Box, height: Float) {
    for item in items {
      let alignment: CrossAlignment = box.declaredAlignment(of: item)
      let available: Float = height - item.rare.margin.vertical
      if alignment == .stretch, item.style.height.isAuto {
        let stretched: Float = max(available, item.style.padding.vertical)
        item.frame.height = layOut(item, in: Space(width: item.frame.width, height: stretched))
      } else {
        item.frame.y += alignment.share * (available - item.frame.height)
      }
    }
  }
}
