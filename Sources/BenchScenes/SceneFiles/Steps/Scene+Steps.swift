import BenchSupport
import LayoutEngine

extension Scene {
  /// The scene that the first `count` steps of its trace leave, at the width that they leave, and without a trace.
  package func after(steps count: Int) throws -> Scene {
    let steps: [[Trace.Change]] = trace?.steps ?? []
    guard count <= steps.count else {
      throw UserError("\(name) has \(Format.count(steps.count, "step")), so there is no step \(count).")
    }
    guard trace != nil else { return self }
    var tree: TraceTree = try TraceTree(element(ofCell: 0))
    for change in steps.prefix(count).joined() { try tree.apply(change) }
    var scene: Scene = Scene(name: name, direction: direction, cells: [tree.root])
    (scene.preferredWidth, scene.hasMadeUpText) = (tree.width ?? preferredWidth, hasMadeUpText)
    return scene
  }
}
