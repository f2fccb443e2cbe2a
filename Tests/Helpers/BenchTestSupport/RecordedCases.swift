import BenchScenes
import LayoutEngine

extension Conformance {
  /// Compares the engine with the recorded frames of a set in `Tests/Cases`.
  package static func fault(of engine: any Engine, onCases name: String) throws -> String? {
    let stem = packageRoot.appendingPathComponent("Tests/Cases/\(name)").path
    let file = try FramesFile.read(path: stem + ".frames.json")
    let scene = try SceneFile.read(path: stem + ".scene.json")
    let actual = engine.play(Script(scene: scene, steps: [.init(viewport: Viewport(width: file.width))]))[0]
    let recorded = Array(file.cells.joined())
    guard actual.count == recorded.count else { return "\(actual.count) frames, not \(recorded.count)" }
    return actual.indices.first { !actual[$0].agrees(with: recorded[$0]) }
      .map { "node \($0) is \(actual[$0].text), not \(recorded[$0].text)" }
  }
}
