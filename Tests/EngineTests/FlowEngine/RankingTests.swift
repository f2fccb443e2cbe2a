import BenchScenes
import BenchSupport
import BenchTestSupport
import FlowEngine
import Testing

/// Rows whose children share the space equally go through `StackLayout`'s ranking by flexibility.
@Suite struct RankingTests {
  /// Notes the widths at which each text is measured.
  final class WidthRecorder: TextShaper {
    let measurer: TextMeasurer
    var widths: [ContentID: Set<Float>] = [:]

    init(scene: Scene) { measurer = TextMeasurer(scene: scene) }

    func size(of content: ContentID, width: Float) -> Size {
      widths[content, default: []].insert(width)
      return measurer.size(of: content, width: width)
    }

    func minContentWidth(of content: ContentID) -> Float { measurer.minContentWidth(of: content) }
    func baseline(of content: ContentID) -> Float? { measurer.baseline(of: content) }
  }

  /// Only the ranking proposes a width of 0, to find a subview's minimum.
  func probedTexts(in scene: Scene) -> Int {
    let recorder = WidthRecorder(scene: scene)
    let cells = 0..<scene.cellCount
    FlowEngine().makeContext(for: scene, cells: cells, measurer: TextMeasurer(scene: scene, shaper: recorder))
      .layout(cells, in: Viewport(width: 390))
    return recorder.widths.values.count { $0.isSuperset(of: [0, .infinity]) }
  }

  @Test(arguments: Direction.allCases) func theProfilesSceneIsRankedAndRight(direction: Direction) throws {
    let scene = try generated("profiles", cells: 20, direction: direction)
    // Every text but the name in each cell is in a ranked row.
    #expect(probedTexts(in: scene) == scene.nodes.count { $0.kind == .text } - scene.cellCount)
    let steps = [390, 301, 40].map { Script.Step(viewport: Viewport(width: $0)) }
    #expect(Conformance.fault(of: FlowEngine(), on: Script(scene: scene, steps: steps)) == nil)
  }

  @Test func aRowWithOneFillingChildIsNotRanked() throws {
    #expect(probedTexts(in: try generated("social", cells: 20)) == 0)
  }

  @Test(arguments: [Edit.Change.rebind, .update(node: 1)])
  func aChangedWeightSwitchesTheLayout(change: Edit.Change) {
    func row(firstWeight: Int32) -> Element {
      var box = Element(.box)
      box.node.width = .fill
      var row = Element(.row, children: [box, box])
      row.children[0].node.weight = firstWeight
      return row
    }
    var script = Script(scene: Scene(name: "weights", cells: [row(firstWeight: 1)]))
    script.steps = [Script.Step(viewport: Viewport(width: 300))]
    for weight: Int32 in [2, 1] {
      let edit = script.edit(slot: 0, change, giving: row(firstWeight: weight))
      script.steps.append(Script.Step(edits: [edit], viewport: Viewport(width: 300)))
    }
    #expect(FlowEngine().play(script).map { $0[1].width } == [150, 200, 150])
  }

  @Test func randomRowsOfEqualSharesAgreeWithTheReference() {
    var random = SeededRandom(seed: 1)
    let cells = (0..<200).map { _ in
      var cell = RandomTrees(containers: [.row, .row] + RandomTrees.allContainers).cell(using: &random)
      cell.updateEach { element in
        guard element.node.kind == .row else { return }
        element.node.justify = .start
        for index in element.children.indices {
          if element.children[index].node.height == .fill { element.children[index].node.height = .hug }
          guard random.chance(0.7) else { continue }
          element.children[index].node.width = .fill
          (element.children[index].node.weight, element.children[index].node.padding) = (1, .zero)
        }
      }
      return cell
    }
    let scene = Scene(name: "rows", cells: cells)
    let steps = [390, 55].map { Script.Step(viewport: Viewport(width: $0)) }
    #expect(probedTexts(in: scene) > 20)
    #expect(Conformance.fault(of: FlowEngine(), on: Script(scene: scene, steps: steps)) == nil)
  }
}
