/// Says where one element goes: its source rectangle passes through the constraints in order, then the
/// element fills the result and is aligned in it.
public struct Block: Sendable {
  /// How much of the constrained rectangle an element takes on one axis. A number stands for a fixed length.
  public struct Filling: Sendable {
    @usableFromInline let scale: Float
    @usableFromInline let extra: Float
    @usableFromInline let limits: ClosedRange<Float>?

    @inlinable init(scale: Float, extra: Float, limits: ClosedRange<Float>? = nil) {
      (self.scale, self.extra, self.limits) = (scale, extra, limits)
    }

    /// The whole length of the rectangle.
    @inlinable public static var equal: Filling { .scaled(1) }

    /// A fixed length, whatever the rectangle is.
    @inlinable public static func fixed(_ length: Float) -> Filling { Filling(scale: 0, extra: length) }

    /// A multiple of the rectangle's length.
    @inlinable public static func scaled(_ scale: Float) -> Filling { Filling(scale: scale, extra: 0) }

    /// The rectangle's length minus `amount`.
    @inlinable public static func inset(by amount: Float) -> Filling { Filling(scale: 1, extra: -amount) }

    /// This filling, kept within `limits`.
    @inlinable public func clamped(to limits: ClosedRange<Float>) -> Filling {
      Filling(scale: scale, extra: extra, limits: limits)
    }
  }

  /// Where an element lies in the constrained rectangle on one axis.
  public struct Alignment: Sendable {
    @usableFromInline let share: Float
    @usableFromInline let offset: Float

    /// Puts the fraction `share` of the spare room before the element, then moves it towards the end by
    /// `offset`.
    @inlinable public init(share: Float, offset: Float = 0) {
      self.share = share
      self.offset = offset
    }

    /// At the leading or top edge.
    @inlinable public static var start: Alignment { Alignment(share: 0) }
    /// In the middle.
    @inlinable public static var center: Alignment { Alignment(share: 0.5) }
    /// At the trailing or bottom edge.
    @inlinable public static var end: Alignment { Alignment(share: 1) }
  }

  let element: Hierarchy.Element
  let constraints: [Constraint]
  private let width: Filling
  private let height: Filling
  private let x: Alignment
  private let y: Alignment

  /// With the defaults, the element takes its whole source rectangle.
  public init(
    _ element: Hierarchy.Element, width: Filling = .equal, height: Filling = .equal,
    x: Alignment = .start, y: Alignment = .start, constraints: [Constraint] = []
  ) {
    self.element = element
    self.constraints = constraints
    (self.width, self.height, self.x, self.y) = (width, height, x, y)
  }

  func filling(along axis: Axis) -> Filling { axis.isHorizontal ? width : height }
  func alignment(along axis: Axis) -> Alignment { axis.isHorizontal ? x : y }

  /// The first element that passes a test, among the block's own, its source and those that it refers to.
  @inline(__always) func firstElement(
    source: Hierarchy.Element? = nil, where passes: (Hierarchy.Element) -> Bool
  )
    -> Hierarchy.Element?
  {
    if passes(element) { return element }
    if let source, passes(source) { return source }
    for index in constraints.indices {
      if let reference = constraints[index].reference, passes(reference) { return reference }
    }
    return nil
  }
}

extension Block.Filling: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// A fixed length.
  @inlinable public init(integerLiteral length: Int) { self = .fixed(Float(length)) }

  /// A fixed length.
  @inlinable public init(floatLiteral length: Float) { self = .fixed(length) }
}
