import LayoutScene

extension Solver {
  /// Lays out a plain column and returns its height; or an indefinite one, having laid out nothing, if items
  /// might have to shrink.
  @inline(__always) func layOutPlainColumn(_ box: Box, in space: Space) -> Float {
    let hasHeight: Bool = space.height.isDefinite
    if hasHeight, box.survey.findings.contains(.hasShrinkingItem) { return .indefinite }
    let (padding, axis, gap): (Edges, Axis, Float) = (box.style.padding, box.inlineAxis, box.style.rowGap)
    let room: Float = space.width - padding.horizontal
    var run: PlainRun = PlainRun()
    for item in box.items {
      let margin: Edges = item.rare.margin
      let alignment: CrossAlignment = box.declaredAlignment(of: item)
      let available: Float = room - margin.horizontal
      let width: Float =
        item.style.width.isAuto
        ? automaticWidth(of: item, in: room, available: available, stretches: alignment == .stretch)
        : plainWidth(of: item, in: room)
      let given: Space = Space(width: width, height: item.plainHeight(width: width))
      let height: Float =
        hasHeight && item.style.grow > 0
        ? given.height.or(contentHeight(of: item, in: given)) : layOut(item, in: given)
      let x: Float =
        padding.along(axis).start + margin.along(axis).start + alignment.share * (available - width)
      item.frame = Frame(
        x: axis.x(at: x, size: width, in: space.width),
        y: Float(run.extended(by: margin.top, gap: gap) + Double(padding.top)), width: width, height: height)
      run.append(item, outer: height + margin.vertical, gap: gap)
    }
    let height: Float = space.height.or(max(Float(run.length), 0) + padding.vertical)
    // Negative margins can leave free space even in an automatic height.
    if hasHeight || run.length < 0 { growAndJustify(run, in: box, room: height - padding.vertical) }
    return height
  }

  @inline(__always) private func automaticWidth(
    of item: Box, in room: Float, available: Float, stretches: Bool
  )
    -> Float
  {
    if stretches { return max(available, item.style.padding.horizontal) }
    let block: ContainingBlock = ContainingBlock(width: room, height: .indefinite)
    return fittedWidth(of: item, in: block, available: available, height: item.plainHeight())
  }

  private func growAndJustify(_ run: PlainRun, in box: Box, room: Float) {
    let (share, rest): (Float, Distribution) = run.divide(room, in: box)
    var cursor: Double = Double(box.style.padding.top) + rest.before
    for item in box.items {
      if item.style.grow > 0 {
        let height: Float = item.frame.height + share * item.style.grow
        item.frame.height = layOut(item, in: Space(width: item.frame.width, height: height))
      }
      item.frame.y = Float(cursor + Double(item.rare.margin.top))
      cursor +=
        Double(item.frame.height + item.rare.margin.vertical) + Double(box.style.rowGap) + rest.between
    }
  }
}
