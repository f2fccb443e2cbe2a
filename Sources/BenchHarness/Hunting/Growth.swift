import Foundation

/// How the cost of a node changed as a pattern doubled.
struct Growth {
  struct Point {
    let copies: Int
    let nodes: Int
    /// `nil` where the engine did not finish.
    let nanosecondsPerNode: Double?
    /// Why it did not.
    var failure: String?
  }

  /// How many times more a node must cost to count as a cliff. CPU caches alone can cause a factor of a few.
  static let cliff: Double = 8
  /// The factor by which each of the last two doublings must raise the cost. Noise, or outgrowing one cache, does
  /// not do that twice in a row.
  private static let doubling: Double = 1.4

  var points: [Point] = []

  private var costs: [Double] { points.map { $0.nanosecondsPerNode ?? .infinity } }

  /// The cost of a node in the largest tree, divided by the lowest cost.
  var factor: Double { (costs.last ?? 1) / (costs.min() ?? 1) }

  var isCliff: Bool {
    guard points.count >= 2, factor >= Self.cliff else { return false }
    let last: [Double] = costs.suffix(3)
    return costs.last == .infinity || zip(last, last.dropFirst()).allSatisfy { $1 >= $0 * Self.doubling }
  }

  /// For each doubling that finished, the exponent `k` for which the time of a pass grew like nodes to the power `k`.
  private var exponents: [Double] {
    zip(points, points.dropFirst()).compactMap { small, large in
      guard let before = small.nanosecondsPerNode, let after = large.nanosecondsPerNode else { return nil }
      return 1 + log(after / before) / log(Double(large.nodes) / Double(small.nodes))
    }
  }

  /// The growth in words.
  ///
  /// Under polynomial growth the exponent settles, and under exponential growth it keeps rising. A sweep ends before
  /// it has risen far, so growth is called exponential once the exponent is past cubic and still rising, or is
  /// higher than nested loops over a tree's nodes could explain.
  var description: String {
    guard costs.last != .infinity, let last = exponents.last else { return "too fast to finish" }
    let isExponential: Bool = last > 4.4 || last > 3.3 && last > 1.25 * (exponents.dropLast().last ?? 0)
    return isExponential ? "exponentially" : "as the node count to the power \(String(format: "%.1f", last))"
  }
}
