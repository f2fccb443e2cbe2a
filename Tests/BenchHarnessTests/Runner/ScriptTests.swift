import BenchResults
import BenchSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchHarness
@testable import BenchScenes
@testable import BenchWorker

extension Script {
  fileprivate func bytes() -> [UInt8] {
    var bytes: [UInt8] = []
    write { piece, _ in bytes += piece }
    return bytes
  }
}

@Suite struct ScriptTests {
  private func expectRoundTrip(_ script: Script) throws {
    let copy = try Script(bytes: Data(script.bytes()))
    #expect(copy.steps == script.steps && copy.slotCount == script.slotCount)
    #expect(copy.scene.direction == script.scene.direction && copy.scene.cellCount == script.scene.cellCount)
    #expect(
      (0..<copy.scene.cellCount).allSatisfy {
        copy.scene.element(ofCell: $0) == script.scene.element(ofCell: $0)
      })
  }

  private func plan(_ name: String, cells: Int, phases: [Phase] = Phase.standard, width: Float = 390) throws
    -> IterationPlan
  {
    let scene = try #require(Generator.all.first { $0.name == name }).make(GeneratorOptions(cells: cells))
    return IterationPlan(scene: scene, width: width, phases: phases, seed: 1)
  }

  @Test func randomReplaysReachAWorkerUnchanged() throws {
    var random = SeededRandom(seed: 4)
    for _ in 0..<20 {
      let scene = RandomTraces(makeCell: RandomCSSTrees(.everyProperty).cell).scene(using: &random)
      let script = try Script(replaying: scene, width: 300)
      let copy = try Script(bytes: Data(script.bytes()))
      try expectRoundTrip(script)
      #expect(copy.replay == script.replay && copy.scene.contents.count == script.scene.contents.count)
    }
  }

  @Test func randomScriptsReachAWorkerUnchanged() throws {
    var random = SeededRandom(seed: 3)
    var core = RandomScripts(makeCell: RandomTrees(containers: RandomTrees.allContainers).cell(using:))
    core.direction = .rtl
    let flexbox = RandomScripts(makeCell: RandomFlexTrees(.everyProperty).cell(using:))
    for _ in 0..<20 {
      try expectRoundTrip(core.script(using: &random))
      try expectRoundTrip(flexbox.script(using: &random))
    }
    try expectRoundTrip(plan("callouts", cells: 3).script)
  }

  /// The script is written in several pieces, and has more styles than either side remembers.
  @Test func aLongScriptWithManyStylesReachesAWorkerUnchanged() throws {
    let cells = (0..<2200).map { index in
      var style = FlexStyle()
      style.width = .points(Float(index % 1100))
      return Element(.flex, style: style)
    }
    try expectRoundTrip(Script(scene: Scene(name: "", cells: cells)))
  }

  /// Zeros at the end are left out, and a count above 127 takes two bytes.
  @Test func aRecordIsItsCountAndItsWords() {
    var writer = RecordWriter()
    for words in [[0, 300, 0, 0], [0], Array(repeating: 0, count: 129) + [5, 0]] as [[UInt32]] {
      writer.record { for var word in words { $0.code(&word) } }
    }
    #expect(writer.bytes == [2, 0, 0xAC, 2, 0, 0x82, 1] + Array(repeating: 0, count: 129) + [5])
  }

  @Test(arguments: ["social", "squeeze"]) func aScriptThatWasCutShortIsAnError(name: String) throws {
    let bytes = try plan(name, cells: 1).script.bytes()
    for length in stride(from: 0, to: bytes.count, by: 41) {
      #expect(throws: UserError.self) { try Script(bytes: Data(bytes.prefix(length))) }
    }
  }

  @Test(arguments: [Float(1), 50, 390]) func resizesAreNewWidthsAtLeastEightPointsAway(width: Float) throws {
    let plan = try plan("chat", cells: 1, width: width)
    let widths = zip(plan.script.steps, plan.stepPhases).filter { $1 == .resize }.map(\.0.viewport.width)
    #expect(Set(widths).count == 2 && widths.allSatisfy { $0 > 0 && abs($0 - width) >= 8 })
  }

  @Test(arguments: [(5, 1), (300, 3)]) func anEditPassChangesOnePercentOfTheCells(cells: Int, edited: Int)
    throws
  {
    let steps = try plan("chat", cells: cells, phases: [.edit]).script.steps.dropFirst()
    #expect(
      !steps.isEmpty && steps.allSatisfy { Set($0.edits.map(\.slot)).count == edited && $0.laysOutEditedOnly }
    )
  }

  @Test(arguments: [1, 2, 3, 7, 30]) func threadsShareEveryCellEditAndFrameOnce(threads: Int) throws {
    let script = try plan("social", cells: 20).script
    let partitions = ThreadPartition.divide(
      script, offsets: FrameOffsets(script), among: threads, features: Feature.edits)
    #expect(partitions.flatMap(\.cells) == Array(0..<20))
    let nodes = partitions.map { script.scene.nodeRange(ofCells: $0.cells).count }
    let largestCell = (0..<20).map { script.scene.nodeRange(ofCell: $0).count }.max()!
    #expect(nodes.allSatisfy { abs($0 - nodes.reduce(0, +) / threads) <= largestCell })
    for (index, step) in script.steps.enumerated() {
      #expect(
        partitions.flatMap { partition in
          partition.steps[index].work.edits.map { $0.slot + partition.cells.lowerBound }
        }
          == step.edits.map(\.slot))
      #expect(partitions.map { $0.steps[index].fullRead.frames.count } == nodes)
      let read = partitions.flatMap { part in
        part.steps[index].reads.flatMap { $0.slots.shifted(by: part.cells.lowerBound) }
      }
      #expect(read == (step.laysOutEditedOnly ? step.edits.map(\.slot) : Array(0..<20)))
    }
  }
}
