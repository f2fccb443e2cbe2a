/// The size that a box is given.
struct Space {
  var width: Float
  /// Indefinite when the content decides. When measuring, it only says where a wrapping column breaks.
  var height: Float
  /// What percentages inside resolve against. A box can know its height and still have none (Flexbox §9.8).
  var definiteHeight: Float

  @inline(__always) func inset(by padding: Edges) -> Space {
    Space(
      width: width - padding.horizontal, height: height - padding.vertical,
      definiteHeight: definiteHeight - padding.vertical)
  }

  /// The two heights of a space for measuring, in one number. A definite height makes the other irrelevant, and
  /// the sign says which of them it is.
  @inline(__always) var heightKey: UInt32 { definiteHeight.or(-height).bitPattern }
}

extension Space {
  /// A space whose height, if it has one, is definite.
  @inline(__always) init(width: Float, height: Float) {
    self.init(width: width, height: height, definiteHeight: height)
  }

  init(width: Float, heightKey: UInt32) {
    let height: Float = Float(bitPattern: heightKey)
    self.init(width: width, height: abs(height), definiteHeight: height.sign == .plus ? height : .indefinite)
  }
}

/// The last answer to each question that a parent asks. Measuring and layout have a place each, so neither
/// pushes the other out. Measured sizes leave out the padding, which may be a percentage and change.
///
/// A width of -1 marks a question that has not been asked.
struct LayoutCache {
  var minContentWidth: Float = .indefinite
  var maxContentWidth: Float = .indefinite
  /// The `heightKey` of the space that the two widths hold for.
  var widthsKey: UInt32 = 0
  /// The width at which a container was measured, or at which a leaf's content had to wrap.
  var measuredWidth: Float = -1
  var measuredKey: UInt32 = 0
  var measuredHeight: Float = 0
  /// The space in which a container was laid out. For a leaf, the width at which its height was last asked for,
  /// and its `widestWrap`.
  var laidOutSpace: Space = Space(width: -1, height: -1)
  /// A container's height in `laidOutSpace`, or the height of a leaf's content at its max-content width.
  var height: Float = 0
}
