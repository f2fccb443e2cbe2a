import BenchResults
import BenchSupport
import LayoutEngine
import Testing

@testable import BenchHarness

@Suite struct LargeSceneTests {
  private func choice(of cell: Element, cells: Int) -> SceneChoice {
    SceneChoice(
      source: .file(Scene(name: "mine", cells: [cell])), cells: cells, depth: nil, seed: 1, direction: nil,
      width: nil)
  }

  @Test func repeatedCellsWithTooMuchTextAreRefusedBeforeAnyIsMade() {
    let text = Element(.text, content: .text(Text(String(repeating: "ab ", count: 10_000))))
    var reports = 0
    let error = #expect(throws: UserError.self) {
      try choice(of: text, cells: 100_000).makeScene { _ in reports += 1 }
    }
    #expect(error?.description.contains("the limit of 256 MB") == true && reports == 0)
  }

  /// The stages are making the cells, rebinding them, writing the script, translating it and writing that.
  @Test func progressMovesThroughEveryStageOfPreparation() throws {
    var engine = EngineRecord(name: "flexbox")
    engine.features = [Feature.kind(.flex).rawValue]
    var settings = Settings()
    settings.phases = [.layout, .rebind]
    let suite = Suite(
      scenes: [], options: RunOptions(engines: [RegisteredEngine(record: engine)], settings: settings),
      choseThreads: false, chosePhases: true)
    var shares: [Double] = []
    _ = try suite.prepare(choice(of: Element(.box), cells: 2500)) { shares.append($0) }
    #expect(shares == shares.sorted() && shares.last == 1)
    #expect(zip([0] + shares, shares).allSatisfy { $1 - $0 < 0.15 }, "\(shares)")
  }
}
