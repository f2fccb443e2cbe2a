/// Says where one element goes: its source rectangle passes through the constraints in order, then the
/// element fills the result and is aligned in it.
public struct Block: Sendable {
  /// How much of the constrained rectangle an element takes on one axis.
  public struct Filling: Sendable {
    var scale: Float
    var extra: Float
    var limits: ClosedRange<Float>?

    /// All of it.
    public static let equal: Filling = .scaled(1)

    /// A length of its own.
    public static func fixed(_ length: Float) -> Filling { Filling(scale: 0, extra: length) }

    /// A multiple of it.
    public static func scaled(_ scale: Float) -> Filling { Filling(scale: scale, extra: 0) }

    /// All but `amount`.
    public static func inset(by amount: Float) -> Filling { Filling(scale: 1, extra: -amount) }

    /// This filling, kept within `limits`.
    public func clamped(to limits: ClosedRange<Float>) -> Filling {
      Filling(scale: scale, extra: extra, limits: limits)
    }
  }

  /// Where an element lies in the constrained rectangle on one axis.
  public struct Alignment: Sendable {
    let share: Float
    let offset: Float

    /// Puts `share` of the spare room before the element, then moves it towards the end by `offset`.
    public init(share: Float, offset: Float = 0) {
      self.share = share
      self.offset = offset
    }

    /// At the leading or top edge.
    public static let start: Alignment = Alignment(share: 0)
    /// In the middle.
    public static let center: Alignment = Alignment(share: 0.5)
    /// At the trailing or bottom edge.
    public static let end: Alignment = Alignment(share: 1)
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

  func filling(along axis: Axis) -> Filling { axis == .horizontal ? width : height }
  func alignment(along axis: Axis) -> Alignment { axis == .horizontal ? x : y }
}

/// A list of blocks and of further schemes. Blocks run after those they refer to, however they are listed.
public struct Scheme: Sendable {
  private(set) var blocks: [(block: Block, source: Hierarchy.Element?)]

  /// With a `source`, the blocks start from that element's frame, as do those of nested schemes that have
  /// no source of their own. Otherwise each block starts from what its element was added in.
  public init(in source: Hierarchy.Element? = nil, _ blocks: [Block], nesting schemes: [Scheme] = []) {
    self.blocks =
      blocks.map { ($0, source) } + schemes.flatMap(\.blocks).map { ($0.block, $0.source ?? source) }
  }
}
