/// What a view does with a proposal before its layout is asked. The layout decides only what is left open.
public struct Sizing: Hashable, Sendable {
  /// How one side of a view is found. The result includes the padding and is never less than the padding.
  @nonexhaustive public enum Extent: Hashable, Sendable {
    /// What the layout answers to the proposal.
    case automatic
    /// The ideal length, whatever is proposed.
    case ideal
    /// The ideal length, or the proposal where that is less.
    case hug
    /// All of the proposal, or the ideal length without one.
    case fill
    /// A fraction of the proposal, or the ideal length without one.
    case fraction(Float)
    /// This many points.
    case fixed(Float)

    /// The derived `==` is not inlined, and layouts make this comparison for every subview.
    @inlinable @inline(__always) public static func == (left: Extent, right: Extent) -> Bool {
      switch (left, right) {
      case (.automatic, .automatic), (.ideal, .ideal), (.hug, .hug), (.fill, .fill): true
      case (.fraction(let left), .fraction(let right)), (.fixed(let left), .fixed(let right)): left == right
      default: false
      }
    }
  }

  /// How the width is found.
  public var width: Extent
  /// How the height is found, unless there is an aspect ratio.
  public var height: Extent
  /// Width ÷ height, or 0 for none.
  public var aspectRatio: Float
  /// The space between the view's edges and the bounds of its layout.
  public var padding: Insets

  /// By default a view is as large as its layout answers.
  @inlinable public init(
    width: Extent = .automatic, height: Extent = .automatic, aspectRatio: Float = 0, padding: Insets = .zero
  ) {
    self.width = width
    self.height = height
    self.aspectRatio = aspectRatio
    self.padding = padding
  }
}

extension Sizing.Extent: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// So many points.
  @inlinable public init(integerLiteral points: Int) { self = .fixed(Float(points)) }

  /// So many points.
  @inlinable public init(floatLiteral points: Float) { self = .fixed(points) }
}
