import BenchScenes
import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

@testable import BenchWorker

@Suite(.enabled(if: runsSlowTests)) struct PeerReplayTests {
  /// Where every size is given, the libraries' own caches have no reason to be stale. What is left is the adapters'
  /// work: hidden subtrees, inherited directions, alignments that depend on the parent, and the list of frames.
  @Test(arguments: ["yoga", "taffy"]) func followsRandomTracesOfPlainTrees(name: String) throws {
    let peer = try Plugin.load(path: TestPlugin.peer(name)).engines[0]
    let positions: [FlexStyle.Position] =
      [.relative, .relative, .absolute] + (peer.info.features.contains(.css(.static)) ? [.static] : [])
    let displays: [FlexStyle.Display] = [.flex, .flex, .flex, name == "yoga" ? .contents : .grid]
    var traces = RandomTraces { random in
      var cell = RandomCSSTrees(features: []).cell(using: &random)
      cell.updateEach { element in
        var style = FlexStyle()
        (style.width, style.height) = (.points(Float(random.int(in: 20...90))), .points(70))
        (style.flexShrink, style.direction) = (0, random.pick([nil, nil, Direction.ltr, .rtl]))
        (style.flexDirection, style.alignSelf) = (random.pick([.row, .column]), random.pick([.auto, .end]))
        (style.position, style.display) = (random.pick(positions), random.pick(displays))
        if style.position == .absolute { style.inset.right = .points(4) }
        if element.isLeaf { style.display = .flex }
        element.style = style
      }
      cell.style?.display = .flex
      cell.style?.position = .relative
      return cell
    }
    traces.stepCount = 30
    for seed in UInt64(0)..<100 {
      var random = SeededRandom(seed: seed)
      let scene = traces.scene(using: &random)
      let fault = try peer.firstFault(inReplayOf: Script(replaying: scene, width: scene.preferredWidth!))
      #expect(fault == nil, "seed \(seed)")
    }
  }

  @Test(arguments: ["yoga", "taffy"]) func followsTheSuite(name: String) throws {
    let peer = try Plugin.load(path: TestPlugin.peer(name)).engines[0]
    for interaction in Interaction.all {
      var scene = try interaction.makeScene(nodes: 1000, seed: 1)
      guard scene.features.lacked(by: peer.info.features).isEmpty else { continue }
      scene.trace = Trace(steps: Array(try #require(scene.trace).steps.prefix(40)))
      #expect(
        try peer.firstFault(inReplayOf: Script(replaying: scene, width: 1440)) == nil,
        "\(interaction.name)")
    }
  }
}
