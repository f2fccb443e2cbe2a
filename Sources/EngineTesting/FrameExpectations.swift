import BenchScenes
import LayoutEngine

/// Why an expectation about frames failed. Thrown from a test, it fails that test in Swift Testing and in XCTest.
public struct FrameMismatch: Error, CustomStringConvertible {
  /// Names the node that most likely caused the mismatch, with both frames, its style and its parent's.
  public let description: String
}

extension Engine {
  /// Lays a scene out in a new context, and returns each cell's frames in pre-order.
  public func frames(of scene: Scene, in viewport: Viewport) -> [[Frame]] {
    frames(of: scene, inTurn: [viewport])[0]
  }

  /// The frames of each cell, after one context was laid out in each viewport.
  fileprivate func frames(of scene: Scene, inTurn viewports: [Viewport]) -> [[[Frame]]] {
    play(Script(scene: scene, steps: viewports.map { Script.Step(viewport: $0) })).map { frames in
      (0..<scene.cellCount).map { Array(frames[scene.nodeRange(ofCell: $0)]) }
    }
  }
}

/// Throws a `FrameMismatch` unless the engine gives the reference's frames at each width.
///
/// One context is laid out at every width in turn, so frames that a cache kept for too long are found too. The
/// reference has no rules for CSS boxes; check those with `expectFrames` or with `layoutbench check`.
public func expectReferenceFrames(
  from engine: any Engine, on scene: Scene, widths: [Float] = [390, 250, 600, 390]
) throws {
  guard !scene.nodes.contains(where: { $0.kind == .flex }) else {
    throw FrameMismatch(
      description: "the reference has no rules for CSS boxes. Give their frames to expectFrames.")
  }
  try requireSupport(by: engine, of: Script(scene: scene))
  let viewports: [Viewport] = widths.map { Viewport(width: $0) }
  for (viewport, frames) in zip(viewports, engine.frames(of: scene, inTurn: viewports)) {
    try compare(
      frames, with: Reference().frames(ofCells: Array(0..<scene.cellCount), in: scene, viewport: viewport),
      from: engine, on: scene, in: viewport)
  }
}

/// Throws a `FrameMismatch` unless each number of the engine's frames is within 0.1 of the expected one.
/// `expected` has each cell's frames in pre-order.
public func expectFrames(
  _ expected: [[Frame]], from engine: any Engine, on scene: Scene, in viewport: Viewport
) throws {
  let counts: [Int] = (0..<scene.cellCount).map { scene.nodeRange(ofCell: $0).count }
  guard expected.map(\.count) == counts else {
    throw FrameMismatch(
      description: "the cells have \(counts) nodes, but \(expected.map(\.count)) frames are expected.")
  }
  try requireSupport(by: engine, of: Script(scene: scene))
  try compare(engine.frames(of: scene, in: viewport), with: expected, from: engine, on: scene, in: viewport)
}

/// Replays a scene's steps, and throws a `FrameMismatch` unless the frames after each are those of the engine's own
/// fresh layout of that tree. That finds a missed dirty mark, and a changed frame that is not listed.
///
/// Without a `width`, the replay starts at the scene's own, or at 390.
public func expectFreshFrames(from engine: any Engine, replaying scene: Scene, width: Float? = nil) throws {
  guard let trace = scene.trace, !trace.steps.isEmpty else {
    throw FrameMismatch(description: "the scene has no steps to replay.")
  }
  let script: Script = try Script(replaying: scene, width: width ?? scene.preferredWidth ?? 390)
  try requireSupport(by: engine, of: script)
  guard let (step, lines) = engine.firstFault(inReplayOf: script) else { return }
  throw FrameMismatch(description: "after step \(step), " + lines.joined(separator: "\n"))
}

private func requireSupport(by engine: any Engine, of script: Script) throws {
  let missing: [String] = script.features(lackedBy: engine.info.features).map(\.rawValue)
    .sorted()
  guard missing.isEmpty else {
    throw FrameMismatch(
      description:
        "the scene needs \(missing.joined(separator: ", ")), which \(engine.info.name) does not name.")
  }
}

private func compare(
  _ actual: [[Frame]], with expected: [[Frame]], from engine: any Engine, on scene: Scene,
  in viewport: Viewport
)
  throws
{
  let adaptation: Adaptation = Adaptation(
    of: Script(scene: scene, steps: [Script.Step(viewport: viewport)]), for: engine.info.features)
  for cell in expected.indices {
    guard
      let node = WrongNode(
        inCell: cell, of: scene, slot: cell, expected: expected[cell], actual: actual[cell],
        adaptation: adaptation)
    else { continue }
    throw FrameMismatch(description: "at width \(viewport.width), " + node.lines.joined(separator: "\n"))
  }
}
