/// Vertical margins that touch, and so collapse into one (CSS 2, §8.3.1).
struct AdjoiningMargins: Equatable {
  private var largest: Float = 0
  private var mostNegative: Float = 0

  /// The size of the one margin that they make.
  var collapsed: Float { largest + mostNegative }

  @inline(__always) mutating func add(_ margin: Float) {
    (largest, mostNegative) = (max(largest, margin), min(mostNegative, margin))
  }

  @inline(__always) mutating func add(_ others: AdjoiningMargins) {
    (largest, mostNegative) = (max(largest, others.largest), min(mostNegative, others.mostNegative))
  }
}

/// The margins of a block's descendants that reach its top and bottom edges, and may collapse with its own.
struct BlockMargins: Equatable {
  var top: AdjoiningMargins = AdjoiningMargins()
  var bottom: AdjoiningMargins = AdjoiningMargins()
  /// Nothing in the block separates its top from its bottom. All margins inside it are then in `top`.
  var isEmpty: Bool = false
  /// The height of the content. The bottom margins stay inside a block that ends up with another height.
  var contentHeight: Float = 0
  /// The content box that all this holds for.
  var width: Float = 0
  var heightKey: UInt32 = 0

  var space: Space { Space(width: width, heightKey: heightKey) }
}

extension LayoutBox {
  /// Whether this is a block that does not start a block formatting context of its own.
  @inline(__always) var sharesMarginsWithChildren: Bool {
    has(.isOpenBlock) && found(.isInBlockFlow) && (css.alignContent == .normal || hasContent)
  }

  @inline(__always) func hasBlockMargins(in inner: Space) -> Bool {
    found(.hasBlockMargins) && blockMargins.width == inner.width
      && blockMargins.heightKey == marginsKey(for: inner)
  }

  @inline(__always) fileprivate func marginsKey(for inner: Space) -> UInt32 {
    (found(.usesDefiniteHeight) ? inner.definiteHeight.or(.indefinite) : .indefinite).bitPattern
  }
}

extension Solver {
  /// The margins that come out of a child of a block, which is laid out in the content box `inner`.
  @inline(__always) func blockMargins(of box: LayoutBox, in inner: Space) -> BlockMargins {
    guard box.kind == .container else {
      let hasNoLines: Bool = inner.height == 0 && leafHeight(of: box, width: inner.width) == 0
      return BlockMargins(isEmpty: hasNoLines)
    }
    if !box.hasBlockMargins(in: inner) { _ = measureBlock(box, in: inner) }
    return box.blockMargins
  }

  /// Keeps what a pass over a block's children has found, for the block's parent to read.
  @inline(__always) func remember(_ found: BlockMargins, of box: LayoutBox, in inner: Space) {
    var margins: BlockMargins = found
    (margins.width, margins.heightKey) = (inner.width, box.marginsKey(for: inner))
    if box.found(.hasBlockMargins), box.blockMargins != margins {
      noteReplacedAnswer(of: box, at: box.blockMargins.width, forOneAt: inner.width)
    }
    box.findings.insert(.hasBlockMargins)
    box.blockMargins = margins
  }
}
