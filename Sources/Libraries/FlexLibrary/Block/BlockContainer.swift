/// Block layout at work on one box: its children are stacked from the top, and their margins collapse. The section
/// numbers are those of CSS 2.
struct BlockContainer {
  private let box: LayoutBox
  private let inner: Space
  private let block: ContainingBlock
  private let solver: Solver
  private let sharesMargins: Bool
  /// A child with none of these traits simply fills the width, or has its own, and lies at the start.
  private let irregular: Traits
  /// The bottom border edge of the last child that separates margins.
  private var bottom: Double = 0
  /// The margins since that child.
  private var pending: AdjoiningMargins = AdjoiningMargins()
  /// Nothing has separated the pending margins from the box's own top margin yet.
  private var isAtOpenTop: Bool
  fileprivate var margins: BlockMargins = BlockMargins()

  @inline(__always) init(_ box: LayoutBox, in inner: Space, solver: Solver) {
    (self.box, self.inner, self.solver) = (box, inner, solver)
    block = ContainingBlock(inner)
    sharesMargins = box.sharesMarginsWithChildren
    irregular = box.css.justifyItems == .auto ? .isIrregularBlockChild : .any
    isAtOpenTop = sharesMargins && box.style.padding.top == 0
  }

  /// Where the next child's top border edge would lie. At an open top, the margins lie outside the box.
  @inline(__always) private var nextTop: Double { isAtOpenTop ? 0 : bottom + Double(pending.collapsed) }

  /// Finds the size of a child and its distance from the top. With `places`, the child is laid out too.
  @inline(__always) mutating func add(_ child: LayoutBox, places: Bool) -> (space: Space, top: Double) {
    var space: Space = Space(
      width: child.style.widthLimits.clamp(child.style.width.or(block.width - child.style.margin.horizontal)),
      height: child.style.height)
    if _slowPath(child.has(irregular)) {
      space = solver.space(of: child, inBlock: box, block: block, speculates: places)
    }
    let followsContent: Bool = !space.height.isDefinite
    space.height =
      places ? solver.layOut(child, in: space) : space.height.or(solver.contentHeight(of: child, in: space))
    return (space, stack(child, in: space, followsContent: followsContent))
  }

  /// §8.3.1: collapses the margins around a child, and returns where its top border edge lies.
  @inline(__always) private mutating func stack(_ child: LayoutBox, in space: Space, followsContent: Bool)
    -> Double
  {
    var (separates, below): (Bool, AdjoiningMargins) = (true, AdjoiningMargins())
    pending.add(child.style.margin.top)
    // No margin comes out of a box without children, or passes through it if it has a height.
    if child.kind == .container || space.height <= 0, child.sharesMarginsWithChildren {
      let inside: BlockMargins = solver.blockMargins(of: child, in: space.inset(by: child.style.padding))
      pending.add(inside.top)
      separates = !inside.isEmpty || space.height > 0
      if followsContent || child.hasHeight(ofContent: inside.contentHeight, in: space) {
        below = inside.bottom
      }
    }
    let top: Double = nextTop
    if separates {
      if isAtOpenTop { (margins.top, isAtOpenTop) = (pending, false) }
      (bottom, pending) = (top + Double(space.height), below)
    }
    pending.add(child.style.margin.bottom)
    return top
  }

  /// §10.6.3 and §10.6.7: the height of the content, once all children have been added.
  @inline(__always) mutating func finish() -> Float {
    if isAtOpenTop {
      (margins.top, margins.isEmpty) = (pending, true)
    } else if sharesMargins, box.style.padding.bottom == 0 {
      (margins.bottom, margins.contentHeight) = (pending, max(Float(bottom), 0))
    } else {
      margins.contentHeight = max(Float(nextTop), 0)
    }
    if sharesMargins { solver.remember(margins, of: box, in: inner) }
    return margins.contentHeight
  }

  @inline(__always) fileprivate mutating func place(_ child: LayoutBox, width: Float, isMirrored: Bool) {
    guard _fastPath(child.style.placement == .inFlow) else {
      child.mainSize = Float(nextTop)
      return
    }
    let (space, exactTop): (Space, Double) = add(child, places: true)
    let (size, top): (Size, Float) = (Size(width: space.width, height: space.height), Float(exactTop))
    if isMirrored || child.has(irregular) {
      child.frame = box.frame(ofBlockChild: child, top: top, size: size, in: block, width: width)
    } else {
      child.frame = Frame(size: size).offsetBy(
        dx: box.style.padding.left + child.style.margin.left, dy: box.style.padding.top + top)
    }
    child.stackTop = exactTop
  }

  /// Goes on below a child that is in its place and has a height, or starts again at the top without one.
  fileprivate mutating func resume(after child: LayoutBox?) {
    (bottom, pending) = (0, AdjoiningMargins())
    isAtOpenTop = child == nil && sharesMargins && box.style.padding.top == 0
    guard let child else { return }
    let height: Float = add(child, places: true).space.height
    bottom = child.stackTop + Double(height)
  }

  /// Lays out all children in a border box that is `width` wide, and returns the height of the content.
  @inline(__always) fileprivate mutating func layOutChildren(width: Float) -> Float {
    let isMirrored: Bool = box.inlineAxis == .leftward
    for child in box.items { place(child, width: width, isMirrored: isMirrored) }
    let content: Float = finish()
    guard box.css.alignContent != .normal else { return content }
    let shift: Float = alignContent(height: content)
    for child in box.items {
      if child.style.placement == .inFlow { child.frame.y += shift } else { child.mainSize += shift }
    }
    return content
  }

  /// How far `align-content` moves the content down. On a block it is safe unless it says `unsafe`.
  @inline(__always) func alignContent(height content: Float) -> Float {
    let free: Float = inner.height.or(content) - content
    let isSafe: Bool = box.css.safety.alignContent != .unsafe
    return Float(
      Distribution(
        box.css.alignContent, isSafe: isSafe, free: Double(free), count: 1, isReversed: false
      ).before)
  }
}

/// A block that is laid out, and stacks some of its children again.
struct BlockStack: ItemStack {
  private var container: BlockContainer
  private let width: Float
  private let isMirrored: Bool

  /// It fails if the margins at the block's top are not known for that space.
  init?(restacking box: LayoutBox, in space: Space, solver: Solver) {
    let inner: Space = space.inset(by: box.style.padding)
    container = BlockContainer(box, in: inner, solver: solver)
    (width, isMirrored) = (space.width, box.inlineAxis == .leftward)
    guard box.sharesMarginsWithChildren else { return }
    guard box.hasBlockMargins(in: inner) else { return nil }
    container.margins.top = box.blockMargins.top
  }

  mutating func resume(after item: LayoutBox?) { container.resume(after: item) }

  @inline(__always) mutating func place(_ item: LayoutBox) {
    container.place(item, width: width, isMirrored: isMirrored)
  }

  mutating func finish() -> Float { container.finish() }
}

extension LayoutBox {
  /// Whether a height that the style has a say in is still that of the content.
  @inline(__always) fileprivate func hasHeight(ofContent content: Float, in space: Space) -> Bool {
    abs(space.height - style.padding.vertical - content) <= max(0.001, space.height * 1e-6)
      && !(space.definiteHeight.isDefinite && style.heightKind != .auto)
  }

  /// §10.3.3: automatic margins take the free width, or else `justify-self` places the child.
  @inline(never) fileprivate func frame(
    ofBlockChild child: LayoutBox, top: Float, size: Size, in block: ContainingBlock, width: Float
  ) -> Frame {
    let (axis, alignment): (Axis, DeclaredAlignment) = (inlineAxis, justifySelf(of: child))
    let free: Float = block.width - child.style.margin.horizontal - size.width
    var x: Float = child.style.margin.along(axis).start
    if let share = child.autoMarginShare(along: axis) {
      x += share * max(free, 0)
    } else if !alignment.isNormal {
      x += alignment.resolved(for: child, along: axis).share * alignment.usable(free)
    }
    return frame(of: child, x: x, y: top, size: size, in: block, width: width)
  }
}

extension Solver {
  /// §10.3.3 and §10.6.3. The height is left indefinite if the content alone decides it.
  @inline(never)
  fileprivate func space(
    of child: LayoutBox, inBlock box: LayoutBox, block: ContainingBlock, speculates: Bool
  ) -> Space {
    child.resolveSpacing(in: block)
    let stretch: Stretch = Stretch(box.justifySelf(of: child))
    guard child.has(.hasConstrainedHeight) else {
      let height: Float = child.style.height
      return Space(width: blockWidth(of: child, in: block, height: height, stretch: stretch), height: height)
    }
    // `height: stretch` ignores a margin that can collapse with the parent's (CSS Sizing 4, §7.1).
    var room: Float = block.height
    if !box.sharesMarginsWithChildren || box.style.padding.top > 0 { room -= child.style.margin.top }
    if !box.sharesMarginsWithChildren || box.style.padding.bottom > 0 { room -= child.style.margin.bottom }
    let height: Float = stretchedHeight(of: child, in: block, available: room, stretch: .none)
    let width: Float = blockWidth(of: child, in: block, height: height, stretch: stretch)
    return usedSpace(of: child, in: block, width: width, height: height, speculates: speculates)
  }

  @inline(never) func layOutBlock(_ box: LayoutBox, in space: Space) -> Float {
    recordingLayout(of: box, in: space) {
      var container: BlockContainer = BlockContainer(
        box, in: space.inset(by: box.style.padding), solver: self)
      let content: Float = container.layOutChildren(width: space.width)
      return space.height.or(content + box.style.padding.vertical)
    }
  }

  @inline(never) func measureBlock(_ box: LayoutBox, in inner: Space) -> Float {
    checkDepth()
    var container: BlockContainer = BlockContainer(box, in: inner, solver: self)
    for child in box.items where child.style.placement == .inFlow { _ = container.add(child, places: false) }
    return container.finish()
  }

  /// The baseline of the first child that has one.
  func blockBaseline(of box: LayoutBox, in inner: Space) -> Float {
    var container: BlockContainer = BlockContainer(box, in: inner, solver: self)
    var baseline: Float = .indefinite
    for child in box.items where child.style.placement == .inFlow {
      let (space, top): (Space, Double) = container.add(child, places: false)
      baseline = baseline.or(Float(top) + contentBaseline(of: child, in: space))
    }
    let content: Float = container.finish()
    return baseline + container.alignContent(height: content)
  }
}
