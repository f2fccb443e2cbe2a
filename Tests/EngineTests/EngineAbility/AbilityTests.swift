import BenchScenes
import BenchTestSupport
import FlexEngine
import FlowEngine
import Foundation
import LayoutEngine
import ManualEngine
import SnapshotEngine
import Testing

@testable import BenchWorker

/// Holds the table in docs/engines.md to what the engines do.
@Suite struct AbilityTests {
  private static let builtIn: [any Engine] = [ManualEngine(), FlowEngine(), SnapshotEngine(), FlexEngine()]
  private static let peers = ["yoga", "taffy", "kiwi"]

  /// The entries by engine and column.
  private func table() throws -> [String: [String: String]] {
    let rows = try String(contentsOf: packageRoot.appendingPathComponent("docs/engines.md"), encoding: .utf8)
      .split(separator: "\n").drop { !$0.hasPrefix("| Engine |") }.prefix { $0.hasPrefix("|") }
      .map { $0.split(separator: "|").map { $0.trimmingCharacters(in: .whitespaces) } }
    return rows.dropFirst(2).reduce(into: [:]) { table, row in
      table[row[0].components(separatedBy: "`")[1]] = Dictionary(
        uniqueKeysWithValues: zip(rows[0], row).dropFirst())
    }
  }

  @Test func theTableHasEveryEngine() throws {
    #expect(try Set(table().keys) == Set(Self.builtIn.map(\.info.name) + Self.peers))
  }

  @Test(arguments: builtIn.indices) func aBuiltInEngineDoesWhatItsRowSays(index: Int) async throws {
    let observed = try await abilities(of: Self.builtIn[index])
    #expect(try table()[Self.builtIn[index].info.name] == observed)
  }

  @Test func anEngineThatNamesOnlyFlexboxHasTheAbilitiesOfFlex() async throws {
    struct OnlyFlexbox: Engine {
      let info = EngineInfo(name: "only", summary: "", features: [.kind(.flex), .rightToLeft])

      func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
        #expect(scene.features.isSubset(of: info.features))
        return FlexEngine().makeContext(for: scene, cells: cells, measurer: measurer)
      }
    }
    let observed = try await abilities(of: OnlyFlexbox())
    #expect(try table()["flex"] == observed)
  }

  @Test(.enabled(if: runsSlowTests), .serialized, arguments: peers) func aPeerDoesWhatItsRowSays(name: String)
    async throws
  {
    let observed = try await abilities(of: Plugin.load(path: TestPlugin.peer(name)).engines[0])
    #expect(try table()[name] == observed)
  }

  private func abilities(of engine: any Engine) async throws -> [String: String] {
    [
      "Caching": try caching(of: engine), "Threads": try await threads(of: engine),
      "Cross-hierarchy": try support(of: engine, for: ["callouts"]),
      "Wrapping": try support(of: engine, for: ["tags"]),
      "Right-to-left": try support(of: engine, for: ["chat"], direction: .rtl),
      "Custom layouts": try support(of: engine, for: ["masonry", "transition", "adaptive"]),
    ]
  }

  /// An engine must never be given what it does not declare, so only a "yes" can be tried.
  private func support(of engine: any Engine, for names: [String], direction: Direction = .ltr) throws
    -> String
  {
    let answers = try names.map { name in
      let scene = try generated(name, cells: 8, direction: direction)
      let script = Script(scene: scene, steps: [Script.Step(viewport: Viewport(width: 390))])
      guard script.features(lackedBy: engine.info.features).isEmpty else { return "no" }
      return Conformance.fault(of: engine, on: script) ?? "yes"
    }
    return Set(answers).sorted().joined(separator: " and ")
  }

  private func threads(of engine: any Engine) async throws -> String {
    guard engine.info.isThreadSafe else { return "no" }
    let script = Script(
      scene: try generated("social", cells: 20),
      steps: [390, 320].map { Script.Step(viewport: Viewport(width: $0)) })
    return await withTaskGroup { group in
      for _ in 0..<4 { group.addTask { Conformance.fault(of: engine, on: script) } }
      return await group.compactMap(\.self).first { _ in true } ?? "yes"
    }
  }

  /// A pass counts as cached if it measures less than a tenth as much text as one at a new width.
  private func caching(of engine: any Engine) throws -> String {
    let script = Script(scene: try generated("social", cells: 20))
    let scene = (engine.info.features.contains(.kind(.row)) ? script : FlexboxTranslation(script).script)
      .scene
    let measurer = TextMeasurer(scene: scene)
    let context = engine.makeContext(for: scene, cells: 0..<20, measurer: measurer)
    let calls = [390, 390, 300, 390].map { (width: Float) in
      let before = measurer.callCount
      context.layout(0..<20, in: Viewport(width: width))
      return measurer.callCount - before
    }
    return calls[3] * 10 < calls[2] ? "earlier widths" : calls[1] * 10 < calls[2] ? "last width" : "none"
  }
}
