/// Absolutely positioned boxes (CSS Positioned Layout 3). They take no part in their parent's layout, and are
/// placed once the size of their containing block is known. That is the padding box of the nearest ancestor that
/// is not `position: static`, or an area of it if it is a grid.
extension Solver {
  @inline(never) func layOutAbsoluteBoxes(in box: LayoutBox, size: Size) {
    let paddingBox: Frame = box.paddingBox(in: size)
    layOutAbsoluteBoxes(in: box, size: size) { _ in paddingBox }
  }

  /// `area` gives the containing block of each absolute box, as a frame inside `box`.
  func layOutAbsoluteBoxes(in box: LayoutBox, size: Size, area: (LayoutBox) -> Frame) {
    guard box.css.position != .static || box.parent == nil else { return }
    visitChildren(
      of: box, parent: box, at: Frame(x: 0, y: 0, width: size.width, height: size.height),
      within: PositionedAncestor(box: box, paddingBox: box.paddingBox(in: size)), area: area)
  }

  /// Surveys a changed absolute box and places it by its ancestors' frames, if they are known. An ancestor that has
  /// changed too places it again later.
  @inline(never) func placesAgain(absolute child: LayoutBox) -> Bool {
    guard let parent = child.parent else { return false }
    var (container, place): (LayoutBox, Frame) = (parent, Frame(x: 0, y: 0, width: 0, height: 0))
    while true {
      guard container.style.placement != .contents, container.cache.laidOutSpace.width >= 0 else {
        return false
      }
      guard container.css.position == .static, let next = container.parent else { break }
      (place.x, place.y, container) = (place.x + container.frame.x, place.y + container.frame.y, next)
    }
    guard container.style.mode != .grid || child.css.gridRow.isAuto && child.css.gridColumn.isAuto else {
      return false
    }
    (place.width, place.height) = (parent.cache.laidOutSpace.width, parent.cache.height)
    let paddingBox: Frame = container.paddingBox(
      in: Size(width: container.cache.laidOutSpace.width, height: container.cache.height))
    survey(child, inheriting: parent.passedOn(through: parent).intersection(.inheritsRightToLeft))
    layOutAbsolute(
      child, parent: parent, at: place, within: PositionedAncestor(box: container, paddingBox: paddingBox),
      area: paddingBox)
    return true
  }

  /// `node` is `parent` or a `display: contents` node inside it. `place` is the parent's frame in `container`.
  private func visitChildren(
    of node: LayoutBox, parent: LayoutBox, at place: Frame, within container: PositionedAncestor,
    area: (LayoutBox) -> Frame
  ) {
    checkDepth()
    for child in node.reversedChildren {
      switch child.style.placement {
      case .absolute: layOutAbsolute(child, parent: parent, at: place, within: container, area: area(child))
      case .contents: visitChildren(of: child, parent: parent, at: place, within: container, area: area)
      case .inFlow where child.leavesAbsoluteBoxesToAncestor:
        var inner: Frame = child.frame
        (inner.x, inner.y) = (inner.x + place.x, inner.y + place.y)
        visitChildren(of: child, parent: child, at: inner, within: container, area: area)
      case .inFlow, .hidden: break
      }
    }
  }

  @inline(__always) private func layOutAbsolute(
    _ child: LayoutBox, parent: LayoutBox, at place: Frame, within ancestor: PositionedAncestor, area: Frame
  ) {
    layingOutSubtree(of: child) {
      sizeAndPlace(child, parent: parent, at: place, within: ancestor, area: area)
    }
  }

  /// §4 and §5.
  private func sizeAndPlace(
    _ child: LayoutBox, parent: LayoutBox, at place: Frame, within ancestor: PositionedAncestor, area: Frame
  ) {
    let (container, paddingBox): (LayoutBox, Frame) = (ancestor.box, ancestor.paddingBox)
    let block: ContainingBlock = ContainingBlock(width: area.width, height: area.height)
    child.resolveSpacing(in: block)
    let axis: Axis = container.inlineAxis
    // A grid that is the containing block aligns the box in its area, and any other parent in its content box.
    var anchor: Frame {
      guard parent != container || parent.style.mode != .grid else {
        return Frame(x: 0, y: 0, width: area.width, height: area.height)
      }
      let padding: Edges = parent.style.padding
      return Frame(
        x: place.x + padding.left - area.x, y: place.y + padding.top - area.y,
        width: place.width - padding.horizontal, height: place.height - padding.vertical)
    }
    let left: Float = area.x - paddingBox.x
    let before: Size = Size(
      width: axis.x(at: left, size: area.width, in: paddingBox.width), height: area.y - paddingBox.y)
    let across: InsetSpan = InsetSpan(
      of: child, in: container, along: axis, length: area.width,
      within: (-before.width, paddingBox.width - before.width)
    ) {
      parent.staticPosition(of: child, along: axis, in: anchor, of: area.width)
    }
    let down: InsetSpan = InsetSpan(
      of: child, in: container, along: .down, length: area.height,
      within: (-before.height, paddingBox.height - before.height)
    ) {
      parent.staticPosition(of: child, along: .down, in: anchor, of: area.height)
    }
    let available: Size = Size(
      width: across.length - child.style.margin.horizontal, height: down.length - child.style.margin.vertical)
    let room: ContainingBlock =
      child.has(.hasSizeKeyword)
      ? child.narrowing(block, toInsets: Size(width: across.length, height: down.length)) : block
    let size: Size = stretchedSize(
      of: child, in: room, available: available, across: across.stretch, down: down.stretch)
    let space: Space = usedSpace(
      of: child, in: room, width: size.width, height: size.height, speculates: true)
    let x: Float = axis.x(at: across.offset(of: child, size: space.width), size: space.width, in: area.width)
    noteFrame(of: child)
    child.frame = Frame(
      x: x + (area.x - place.x), y: down.offset(of: child, size: space.height) + (area.y - place.y),
      width: space.width, height: layOut(child, in: space))
  }
}

/// The box that holds the containing blocks.
private struct PositionedAncestor {
  let box: LayoutBox
  let paddingBox: Frame
}

extension LayoutBox {
  /// A limit of `stretch` fills the room between the insets. So that room replaces the containing block
  /// on each axis on which no percentage needs the whole block.
  @inline(never) fileprivate func narrowing(_ block: ContainingBlock, toInsets room: Size) -> ContainingBlock
  {
    ContainingBlock(
      width: css.width.isRelative || css.minWidth.isRelative || css.maxWidth.isRelative
        ? block.width : room.width,
      height: css.height.isRelative || css.minHeight.isRelative || css.maxHeight.isRelative
        ? block.height : room.height)
  }

  func paddingBox(in size: Size) -> Frame {
    let border: Edges = border
    return Frame(
      x: border.left, y: border.top, width: size.width - border.horizontal,
      height: size.height - border.vertical)
  }
}
