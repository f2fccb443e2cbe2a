import BenchFloorEngine
import BenchScenes
import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

@Suite struct FloorEngineTests {
  let engine = FloorEngine()

  func feed(_ name: String, cells: Int = 40, direction: Direction = .ltr) throws -> Scene {
    try #require(Generator.all.first { $0.name == name }).make(
      GeneratorOptions(cells: cells, direction: direction))
  }

  @Test(arguments: Direction.allCases) func agreesWithTheReferenceThroughALife(direction: Direction) throws {
    var script = Script(scene: try feed("social", direction: direction))
    var cells = (0..<script.slotCount).map(script.scene.element(ofCell:))
    var random = SeededRandom(seed: 1)
    for width: Float in [390, 320, 390, 500, 390, 390, 0, 40, 130, 200, 5000] {
      script.steps.append(Script.Step(viewport: Viewport(width: width, height: width == 200 ? 90 : nil)))
      let edits = (0..<8).map { _ in
        let slot = random.int(in: 0...cells.count - 1)
        let change = random.pick([Edit.Change.update(node: 0), .rebind, .replace])
        guard case .update = change else {
          cells[slot] =
            change == .rebind ? Variation.rebinding(cells[slot], using: &random) : random.pick(cells)
          return script.edit(slot: slot, change, giving: cells[slot])
        }
        let edited = Variation.editingLeaf(of: cells[slot], using: &random)
        cells[slot] = edited.result
        return script.edit(slot: slot, .update(node: edited.node), giving: edited.result)
      }
      script.steps.append(
        Script.Step(edits: edits, viewport: Viewport(width: width), laysOutEditedOnly: true))
    }
    #expect(engine.accepts(script.scene))
    #expect(Conformance.fault(of: engine, on: script) == nil)
  }

  @Test func goesByTheCellsAndNotByTheName() throws {
    for generator in Generator.all {
      var scene = try feed(generator.name, cells: 20)
      scene.name = generator.name == "social" ? "mine" : "social"
      #expect(engine.accepts(scene) == (generator.name == "social"))
    }
  }

  @Test func refusesEveryChangeThatItWouldGetWrong() throws {
    let scene = try feed("social")
    let post = try #require(
      (0..<scene.cellCount).map(scene.element(ofCell:)).max { $0.nodeCount < $1.nodeCount })
    let changes: [(inout Element) -> Void] = [
      { $0.node.width = .points(33) }, { $0.node.height = .points(33) }, { $0.node.aspect += 3 },
      { $0.node.weight = 3 }, { $0.node.padding.top += 1 }, { $0.node.spacing += 1 },
      { $0.node.lineSpacing += 1 },
      { $0.node.align = .end }, { $0.node.justify = .end }, { $0.node.x = 1 }, { $0.children.reverse() },
      { $0.children += $0.children }, { $0.node.kind = $0.node.kind == .row ? .column : $0.node.kind },
    ]
    var refused = 0
    for position in 0..<post.nodeCount {
      for change in changes {
        var changed = post
        change(&changed[position])
        let script = Script(
          scene: Scene(name: "social", cells: [changed]), steps: [Script.Step(viewport: Viewport(width: 250))]
        )
        guard engine.accepts(script.scene) else {
          refused += 1
          continue
        }
        #expect(Conformance.fault(of: engine, on: script) == nil)
      }
    }
    #expect(refused > 5 * post.nodeCount)
  }

  @Test func measuresEachTextOnceAndNothingInBuildOrOnARevisit() throws {
    let scene = try feed("social")
    let measurer = TextMeasurer(scene: scene)
    let context = engine.makeContext(for: scene, cells: 0..<40, measurer: measurer)
    #expect(measurer.callCount == 0)
    context.layout(0..<40, in: Viewport(width: 390))
    #expect(measurer.callCount == scene.nodes.count { $0.kind == .text })
    context.layout(0..<40, in: Viewport(width: 320))
    let before = measurer.callCount
    context.layout(0..<40, in: Viewport(width: 390))
    #expect(measurer.callCount == before)
  }
}
