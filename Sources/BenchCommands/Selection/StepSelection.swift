import BenchHarness
import BenchScenes
import BenchSupport
import LayoutEngine

extension Option {
  static let step: Option = Option("step", "N", help: "Take the tree that a trace has after N steps")
}

extension SceneChoice {
  /// The scene and its width. With `--step` they are those after that many steps, and the scene has no steps left.
  func makeScene(atStepIn arguments: Arguments) throws -> (scene: Scene, width: Float) {
    let count: Int? = try arguments.integer(of: .step, in: 0...Int.max)
    var scene: Scene = try makeScene()
    guard let count else { return (scene, width(of: scene)) }
    scene.preferredWidth = width ?? scene.preferredWidth
    scene = try scene.after(steps: count)
    return (scene, scene.preferredWidth ?? width(of: scene))
  }
}
