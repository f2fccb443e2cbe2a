#if canImport(Darwin)
  import func Darwin.cos
  import func Darwin.sin
#else
  import func Glibc.cos
  import func Glibc.sin
#endif

/// Subviews centred on a circle at equal angles, clockwise.
public struct CircularLayout: Layout, Sendable {
  /// The offset of each subview's centre from the circle's centre. It does not depend on the proposal.
  public struct Cache {
    fileprivate var offsets: [SIMD2<Float>]
  }

  private let radius: Float
  private let startAngle: Float

  /// `startAngle` is the angle of the first subview, in degrees clockwise from 3 o'clock.
  public init(radius: Float, startAngle: Float = 0) {
    self.radius = radius
    self.startAngle = startAngle
  }

  /// Computes the offsets.
  public func makeCache(subviews: Subviews) -> Cache {
    Cache(
      offsets: (0..<subviews.count).map { position in
        let turns: Double = Double(startAngle) / 360 + Double(position) / Double(subviews.count)
        return SIMD2<Float>(Double(radius) * SIMD2(cos(2 * .pi * turns), sin(2 * .pi * turns)))
      })
  }

  /// The diameter plus the largest subview, on each axis.
  public func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Cache) -> Size {
    var largest: Size = .zero
    for subview in subviews {
      let size: Size = subview.sizeThatFits(Proposal(width: proposal.width, height: nil))
      largest = Size(width: max(largest.width, size.width), height: max(largest.height, size.height))
    }
    return Size(width: 2 * radius + largest.width, height: 2 * radius + largest.height)
  }

  /// The diameter plus the largest ideal width.
  public func idealWidth(subviews: Subviews, cache: inout Cache) -> Float {
    2 * radius + subviews.largestIdealWidth
  }

  /// Centres the circle in `bounds`.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache) {
    for (subview, offset) in zip(subviews, cache.offsets) {
      subview.place(
        x: bounds.x + bounds.width / 2 + offset.x, y: bounds.y + bounds.height / 2 + offset.y,
        anchor: .center,
        proposal: Proposal(width: proposal.width, height: nil))
    }
  }
}
