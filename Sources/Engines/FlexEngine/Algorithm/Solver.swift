import LayoutScene

/// One pass of CSS flexbox layout. Section numbers are those of CSS Flexible Box Layout Level 1; where
/// Chromium departs from it, the solver follows Chromium.
///
/// A parent asks a child three things, each with a cached answer: an intrinsic width, the height of its
/// content at a width, and to lay itself out at a size. Only the last writes frames, and it is asked once a pass.
struct Solver {
  let leaves: LeafMeasurer
  let memo: UnsafeMutablePointer<PassMemo>
  let scratch: Scratch

  /// Lays out a root as a block in the viewport.
  func layOutRoot(_ root: Box, in viewport: Viewport) {
    let block: ContainingBlock = ContainingBlock(
      width: viewport.width, height: viewport.height ?? .indefinite)
    root.resolveSpacing(in: block)
    let height: Float = root.definiteHeight(in: block, stretch: block.height - root.rare.margin.vertical)
    let width: Float = usedWidth(
      of: root, in: block, available: block.width - root.rare.margin.horizontal,
      auto: height.isDefinite && root.hasAspectRatio ? .fit : .fill,
      height: height, floorsAtContent: height.isDefinite)
    var space: Space = Space(width: width, height: height.or(root.specifiedHeight(in: block, width: width)))
    if !space.height.isDefinite, root.style.traits.contains(.isIrregular) {
      space = usedSpace(of: root, in: block, width: width, height: .indefinite)
    }
    root.frame = Frame(x: 0, y: 0, width: width, height: layOut(root, in: space))
  }

  /// Gives frames to all that lies below `box`, and returns its height. The parent writes the box's own frame.
  @inline(__always) func layOut(_ box: Box, in space: Space) -> Float {
    guard box.firstChild != nil else {
      return space.height.or(
        leafHeight(of: box, width: space.width - box.style.padding.horizontal) + box.style.padding.vertical)
    }
    return box.cache.laidOutSpace.matches(space) ? box.cache.height : layOutChildren(of: box, in: space)
  }

  /// The height that the content and the padding need, whatever the box's own `height` says.
  @inline(__always) func contentHeight(of box: Box, in space: Space) -> Float {
    let inner: Space = space.inset(by: box.style.padding)
    let content: Float =
      box.firstChild == nil ? leafHeight(of: box, width: inner.width) : measureChildren(of: box, in: inner)
    return content + box.style.padding.vertical
  }

  private func layOutChildren(of box: Box, in space: Space) -> Float {
    var height: Float = .indefinite
    if box.survey.findings.contains(.isPlain) {
      height = box.style.isRow ? layOutPlainRow(box, in: space) : layOutPlainColumn(box, in: space)
    }
    box.survey.tookFastPath = height.isDefinite
    if !height.isDefinite { height = layOutFlexContainer(box, in: space) }
    if box.survey.findings.contains(.hasOutOfFlowChild) {
      layOutOutOfFlowChildren(of: box, size: Size(width: space.width, height: height))
    }
    box.cache.laidOutSpace = space
    box.cache.height = height
    box.questionCount = 0
    return height
  }

  @inline(never) private func layOutFlexContainer(_ box: Box, in space: Space) -> Float {
    var container: FlexContainer = FlexContainer(box, in: space.inset(by: box.style.padding), solver: self)
    container.arrange()
    container.layOutItems(width: space.width)
    return space.height.or(container.height + box.style.padding.vertical)
  }

  private func measureChildren(of box: Box, in inner: Space) -> Float {
    var space: Space = inner
    if !box.style.wrapsColumns { space.height = .indefinite }
    if !box.cache.measuredSpace.matches(space) {
      box.cache.measuredHeight = answer(.contentHeight, about: box, in: space) {
        var container: FlexContainer = FlexContainer(box, in: space, solver: self)
        return container.measure()
      }
      box.cache.measuredSpace = space
    }
    return box.cache.measuredHeight
  }
}
