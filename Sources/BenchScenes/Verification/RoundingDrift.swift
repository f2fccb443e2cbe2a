import LayoutEngine

/// Finds the frames of a cell that differ from the right ones only by rounding which has added up.
///
/// Each addition along a long row rounds, so its last box can be many points off although no single step is wrong.
/// Such drift is allowed if it grows from a right edge, from neighbour to neighbour, in steps within the tolerance,
/// and if it stays within what that many additions can round. A box that is out of line with its neighbours is wrong.
package struct RoundingDrift {
  /// How far a box's start and length are from the right ones, on one axis, and whether rounding explains that.
  private struct Drift {
    let start: Double
    let length: Double
    var isStartExplained: Bool = false
    var isLengthExplained: Bool = false

    var end: Double { start + length }
    var isExplained: Bool { isStartExplained && isLengthExplained }
  }

  private let children: [[Int]]
  /// The most by which an edge may drift more than its neighbour, and the most by which it may drift at all.
  private let step: Double
  private let limit: Double
  private var drifts: [Drift]

  /// `expected`, with the actual frame in place of each that rounding explains.
  package static func allowed(in actual: [Frame], expected: [Frame], cell: Int, of scene: Scene) -> [Frame] {
    guard !actual.elementsEqual(expected, by: { $0.agrees(with: $1) }) else { return expected }
    let rounding: Float = expected.lazy.flatMap(\.numbers).map(\.ulp).max() ?? 0
    let root: Int = scene.nodeRange(ofCell: cell).lowerBound
    let children: [[Int]] = expected.indices.map { scene.children(of: root + $0).map { $0 - root } }
    let axes: [(KeyPath<Frame, Float>, KeyPath<Frame, Float>)] = [(\.x, \.width), (\.y, \.height)]
    let explained: [[Bool]] = axes.map { start, length in
      var axis: RoundingDrift = RoundingDrift(
        children: children, step: Double(max(Frame.tolerance, 4 * rounding)),
        limit: Double(Frame.tolerance + Float(expected.count) * rounding),
        drifts: zip(actual, expected).map {
          Drift(
            start: Double($0[keyPath: start]) - Double($1[keyPath: start]),
            length: Double($0[keyPath: length]) - Double($1[keyPath: length]))
        })
      return axis.explain()
    }
    return expected.indices.map { explained[0][$0] && explained[1][$0] ? actual[$0] : expected[$0] }
  }

  private mutating func explain() -> [Bool] {
    for node in drifts.indices { explain(node, byEdges: [0], lengths: [0]) }
    // A container takes its length from its children, and then gives it to those that stretch or align to its end.
    for parent in drifts.indices.reversed() {
      explainChildren(of: parent)
      let ends: [Double] = children[parent].filter { drifts[$0].isExplained }.map { drifts[$0].end }
      explain(
        parent, byEdges: [], lengths: [ends.first, ends.last, ends.min(), ends.max()].compactMap(\.self))
    }
    for parent in drifts.indices where drifts[parent].isLengthExplained {
      let length: Double = drifts[parent].length
      for child in children[parent] {
        explain(child, byEdges: [length, (length - drifts[child].length) / 2], lengths: [length])
      }
      explainChildren(of: parent)
    }
    return drifts.map(\.isExplained)
  }

  /// Goes along the children in both directions, since a row can start from either end or from its middle.
  private mutating func explainChildren(of parent: Int) {
    for order in [children[parent], children[parent].reversed()] {
      var neighbour: Drift?
      for child in order {
        if let neighbour { explain(child, byEdges: [neighbour.start, neighbour.end], lengths: []) }
        if drifts[child].isExplained { neighbour = drifts[child] }
      }
    }
  }

  private mutating func explain(_ node: Int, byEdges edges: [Double], lengths: [Double]) {
    func follows(_ value: Double, _ known: [Double]) -> Bool {
      abs(value) <= limit && known.contains { abs(value - $0) <= step }
    }
    var own: Drift = drifts[node]
    own.isLengthExplained = own.isLengthExplained || follows(own.length, lengths)
    own.isStartExplained =
      own.isStartExplained || follows(own.start, edges)
      || own.isLengthExplained && follows(own.end, edges) && abs(own.length) > step
    // A box that fills the rest of a row takes up the drift before it.
    own.isLengthExplained =
      own.isLengthExplained || own.isStartExplained && follows(own.end, lengths) && abs(own.start) > step
    drifts[node] = own
  }
}
