import BenchResults
import BenchSupport
import LayoutEngine

/// Looks for a pattern whose cost per node grows as it is nested or repeated.
package struct CliffHunt {
  static let viewport: Viewport = Viewport(width: 390)
  /// Small trees are measured many at a time, so that the fixed cost of a context does not hide that of a node.
  private static let leastNodes: Int = 400
  /// A sweep stops once a node's cost has risen by this factor, because the next doubling could take minutes.
  private static let clearCliff: Double = 3 * Growth.cliff

  private let engineUnderTest: EngineUnderTest
  private let secondsToShrink: Double

  package init(engineUnderTest: EngineUnderTest, secondsToShrink: Double) {
    self.engineUnderTest = engineUnderTest
    self.secondsToShrink = secondsToShrink
  }

  /// Tries one pattern, and shrinks it if it has a cliff.
  package func search(_ pattern: Pattern, whenShrinking: () -> Void) throws -> Finding? {
    guard let largest = pattern.sizes.last else { return nil }
    let ends: Growth = try growth(of: pattern, fromSmallestTo: largest)
    if ends.points[0].nanosecondsPerNode == nil { return try examine(pattern) }
    guard ends.factor >= Growth.cliff else { return nil }
    let growth: Growth = try sweep(pattern)
    guard growth.isCliff, let copies = growth.points.last?.copies else { return nil }
    whenShrinking()
    var shrinker: Shrinker<Pattern> = Shrinker(pattern, seconds: secondsToShrink) { candidate in
      guard (candidate.hole == nil) == (pattern.hole == nil), let most = candidate.sizes.last else {
        return false
      }
      // A repeated pattern must keep its number of nodes, and a nested one its number of copies.
      let size: Int = pattern.hole == nil ? most : min(most, copies)
      return try self.growth(of: candidate, fromSmallestTo: size).factor >= min(
        growth.factor, Self.clearCliff) * 0.7
    }
    try shrinker.shrink(
      by: [Simplification.cuts, Simplification.resets].map { changes in
        { pattern in changes([pattern.cell]).map { change in { change(&$0.cell) } } }
      })
    var found: Finding? = try examine(shrinker.subject) ?? examine(pattern)
    if shrinker.isOutOfTime { found?.details.append(Finding.outOfTime) }
    return found
  }

  /// Measures a pattern at each of its sizes, without shrinking it.
  package func examine(_ pattern: Pattern) throws -> Finding? {
    let growth: Growth = try sweep(pattern)
    if let first = growth.points.first, first.nanosecondsPerNode == nil {
      return failure(on: pattern, at: first)
    }
    guard growth.isCliff, let last = growth.points.last(where: { $0.nanosecondsPerNode != nil }) else {
      return nil
    }
    var details: [String] = growth.points.map { point in
      "\(Format.count(point.copies)) copies, \(Format.count(point.nodes, "node")): "
        + (point.nanosecondsPerNode.map { "\(Format.time($0)) a node" } ?? "crashed or did not finish")
    }
    var (preparedScene, run): (PreparedScene, Case) = try engineUnderTest.runUntimed(
      plan(of: [pattern.grown(last.copies)]), patience: 3)
    var checker: FrameChecker = try FrameChecker(preparedScene: preparedScene, referees: Referees())
    var cases: [Case] = [run]
    try checker.check(&cases)
    details.append("Its frames at \(Format.count(last.copies)) copies: \(cases[0].result.status).")

    (preparedScene, run) = try engineUnderTest.runUntimed(plan(of: [pattern.grown(3)]))
    var picture: SceneResult = SceneResult(name: "the pattern, 3 times")
    checker = try FrameChecker(preparedScene: preparedScene, referees: Referees())
    (picture.cells, picture.width, picture.referee) = (1, Double(Self.viewport.width), checker.referee)
    picture.drawings = try checker.drawings(of: [run])
    let way: String =
      pattern.hole == nil ? "its children are repeated" : "it is nested into its node \"\(Pattern.holeID)\""
    return Finding(
      headline:
        "\(engineUnderTest.engine.record.name)'s time for this pattern grows \(growth.description) as \(way).",
      details: details,
      symptom: pattern.hole == nil ? "cliff of width" : "cliff of depth",
      cells: Scene(name: "finding", cells: [pattern.cell]),
      adaptation: engineUnderTest.adaptation(of: plan(of: [pattern.cell])), viewports: [], picture: picture)
  }

  /// An engine that fails at the smallest size has no growth to measure, and must not pass for one without a cliff.
  private func failure(on pattern: Pattern, at point: Growth.Point) -> Finding {
    Finding(
      headline:
        "\(engineUnderTest.engine.record.name) fails on this pattern at its smallest size: \(point.failure ?? "").",
      details: ["'hunt --for mismatch' finds and shrinks crashes and hangs."],
      symptom: "crash or hang", cells: Scene(name: "finding", cells: [pattern.cell]),
      adaptation: engineUnderTest.adaptation(of: plan(of: [pattern.cell])), viewports: [],
      picture: SceneResult(name: "the pattern"))
  }

  private func growth(of pattern: Pattern, fromSmallestTo copies: Int) throws -> Growth {
    Growth(points: try [2, copies].map { try measure(pattern, copies: $0) })
  }

  private func sweep(_ pattern: Pattern) throws -> Growth {
    var growth: Growth = Growth()
    for copies in pattern.sizes where growth.factor < Self.clearCliff {
      growth.points.append(try measure(pattern, copies: copies))
    }
    return growth
  }

  /// Takes the lowest `total` of a few iterations, because noise only ever adds time.
  private func measure(_ pattern: Pattern, copies: Int) throws -> Growth.Point {
    let cell: Element = pattern.grown(copies)
    let cells: [Element] = Array(repeating: cell, count: max(1, Self.leastNodes / cell.nodeCount))
    let (preparedScene, run): (PreparedScene, Case) = try engineUnderTest.runUntimed(plan(of: cells))
    var cases: [Case] = [run]
    var sampler: InterleavedSampler = InterleavedSampler(preparedScene: preparedScene, seed: 0)
    try sampler.restart(&cases, number: 0, rounds: 1, seconds: 0)
    let least: Double? = cases[0].samples[Phase.total.rawValue]?.first?.min()
    return Growth.Point(
      copies: copies, nodes: cell.nodeCount,
      nanosecondsPerNode: least.map { $0 / Double(preparedScene.nodeCount) }, failure: cases[0].result.detail)
  }

  private func plan(of cells: [Element]) -> IterationPlan {
    IterationPlan(
      script: Script(
        scene: Scene(name: "pattern", cells: cells), steps: [Script.Step(viewport: Self.viewport)]),
      stepPhases: [.layout])
  }
}
