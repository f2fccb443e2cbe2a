import Foundation

/// How the cost of a node changed as a pattern doubled.
struct Growth {
  struct Point {
    let copies: Int
    let nodes: Int
    /// `nil` where the engine did not finish.
    let nanosecondsPerNode: Double?
  }

  /// Caches alone can make a node in a large tree cost a few times more.
  static let cliff: Double = 8
  /// The least that each of the last two doublings must add, which noise or one cache boundary does not give.
  private static let doubling: Double = 1.4

  var points: [Point] = []

  private var costs: [Double] { points.map { $0.nanosecondsPerNode ?? .infinity } }

  /// The last cost over the least one.
  var factor: Double { (costs.last ?? 1) / (costs.min() ?? 1) }

  var isCliff: Bool {
    guard points.count >= 2, factor >= Self.cliff else { return false }
    let last: [Double] = costs.suffix(3)
    return costs.last == .infinity || zip(last, last.dropFirst()).allSatisfy { $1 >= $0 * Self.doubling }
  }

  /// The power of the node count that the cost of a pass followed, in each doubling that finished.
  private var exponents: [Double] {
    zip(points, points.dropFirst()).compactMap { small, large in
      guard let before = small.nanosecondsPerNode, let after = large.nanosecondsPerNode else { return nil }
      return 1 + log(after / before) / log(Double(large.nodes) / Double(small.nodes))
    }
  }

  /// A polynomial's exponent settles, where an exponential's keeps doubling.
  var description: String {
    guard costs.last != .infinity, let last = exponents.last else { return "too fast to finish" }
    let isExponential: Bool = last > 4 && last > 1.4 * (exponents.dropLast().last ?? 0)
    return isExponential ? "exponentially" : "as the node count to the power \(String(format: "%.1f", last))"
  }
}
