/// The size that a box is given.
struct Space {
  var width: Float
  /// Indefinite when the content decides. When measuring, it is only where a wrapping column breaks.
  var height: Float
  /// What percentages inside resolve against. A box can know its height and still have none (§9.8).
  var definiteHeight: Float

  /// Matches no space that a box is ever given.
  static var none: Space { Space(width: -1, height: -1, definiteHeight: -1) }

  /// Unlike `==`, this takes one indefinite size for the same as another.
  @inline(__always) func matches(_ other: Space) -> Bool {
    width == other.width && height.bitPattern == other.height.bitPattern
      && definiteHeight.bitPattern == other.definiteHeight.bitPattern
  }

  @inline(__always) func inset(by padding: Edges) -> Space {
    Space(
      width: width - padding.horizontal, height: height - padding.vertical,
      definiteHeight: definiteHeight - padding.vertical)
  }
}

extension Space {
  /// A space whose height, if it has one, is definite.
  init(width: Float, height: Float) { self.init(width: width, height: height, definiteHeight: height) }
}

/// The last answer to each question that a parent asks. Measuring and layout have a place each, so neither
/// pushes the other out. Measured sizes leave out the padding, which may be a percentage and change.
struct LayoutCache {
  var minContentWidth: Float = .indefinite
  var maxContentWidth: Float = .indefinite
  /// Stands for the height that the two widths hold for.
  var widthsKey: UInt32 = 0
  var measuredSpace: Space = .none
  var measuredHeight: Float = 0
  var laidOutSpace: Space = .none
  /// A container's height in `laidOutSpace`, or the height of a leaf's content at its max-content width.
  var height: Float = 0
}
