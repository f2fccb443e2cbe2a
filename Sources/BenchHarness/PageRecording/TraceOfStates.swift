import BenchSupport
import LayoutEngine

/// Turns the states of a page, one after the other, into a trace.
struct TraceOfStates {
  private(set) var result: RecordedPage

  private var identities: NodeIdentities = NodeIdentities()
  private var tree: TraceTree

  var stepCount: Int { result.scene.trace?.steps.count ?? 0 }

  init(startingWith page: ImportedPage) throws {
    let root: Element = identities.root(of: page)
    var scene: Scene = Scene(name: page.scene.name, direction: page.scene.direction, cells: [root])
    (scene.preferredWidth, scene.trace) = (page.scene.preferredWidth, Trace())
    tree = try TraceTree(root)
    result = RecordedPage(scene: scene, counts: page.counts, warning: page.warning)
  }

  mutating func add(_ page: ImportedPage) throws {
    var root: Element = identities.root(of: page)
    if page.scene.direction != result.scene.direction { root.style?.direction = page.scene.direction }
    var changes: [Trace.Change] = try TreeDifference.changes(turning: &tree, into: root)
    if let width = page.scene.preferredWidth, width != tree.width ?? result.scene.preferredWidth {
      try tree.apply(.width(width))
      changes.append(.width(width))
    }
    result.scene.trace?.steps.append(changes)
    result.warning = page.warning
    let counts: ImportCounts = page.counts
    if Self.distance(counts) > Self.distance(result.counts) {
      (result.counts, result.worstStep) = (counts, stepCount)
    }
    result.counts.missingFiles = counts.missingFiles
  }

  private static func distance(_ counts: ImportCounts) -> (Double, Int) {
    (Double(counts.misplaced) / Double(max(1, counts.boxes)), counts.approximated.values.reduce(0, +))
  }
}
