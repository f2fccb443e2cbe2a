import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchHarness

private let regenerates = ProcessInfo.processInfo.environment["LAYOUTBENCH_REGENERATE"] == "1"

@Suite struct ConformanceSuiteTests {
  private let sets = ConformanceSet.all.filter(\.isCSS)
  private let stored = packageRoot.appendingPathComponent(
    "Sources/BenchHarness/ConformanceSuite/StoredFrames.swift")

  /// The comment above a set's frames, which holds a hash of the cells that they belong to.
  private func heading(of set: ConformanceSet) -> String {
    let hash = SceneFile.json(for: set.scene).reduce(UInt32(0)) { $0 &* 16_777_619 ^ UInt32($1) }
    return "// The hash of these cells is \(String(hash, radix: 16))."
  }

  private func chromiumsFrames(of set: ConformanceSet) throws -> [[Frame]] {
    let scene = set.scene
    return try ChromiumReferee().frames(
      ofCells: Array(0..<scene.cellCount), in: scene, viewport: Viewport(width: ConformanceSet.width))
  }

  @Test(.disabled(if: regenerates)) func theStoredFramesAreOfTheCellsThatAreGeneratedNow() throws {
    let source = try String(contentsOf: stored, encoding: .utf8)
    for set in sets {
      let scene = set.scene
      #expect(
        set.frames?.cells.map(\.count) == (0..<scene.cellCount).map { scene.nodeRange(ofCell: $0).count })
      let isCurrent = source.contains("\(heading(of: set))\n    \"\(set.name)\":")
      #expect(
        isCurrent, "the cells of \(set.name) changed. StoredFrames.swift says how to regenerate their frames."
      )
    }
  }

  /// Another version of Chromium may depart on a few.
  @Test(.enabled(if: runsSlowTests && !regenerates)) func chromiumStillGivesTheStoredFrames() throws {
    for set in sets {
      let pairs = zip(try chromiumsFrames(of: set), try #require(set.frames).cells)
      #expect(pairs.count { $0.elementsEqual($1) { $0.agrees(with: $1) } } >= 98, "\(set.name)")
    }
  }

  @Test(.enabled(if: regenerates)) func regenerateStoredFrames() throws {
    func text(_ frame: Frame) -> String {
      frame.numbers.map { $0 == 0 ? "" : Format.plain(Double($0), places: 2) }.joined(separator: ",")
    }
    let entries = try sets.map { set in
      let lines = try chromiumsFrames(of: set).map { $0.map(text).joined(separator: " ") }
      return ([heading(of: set), "\"\(set.name)\": \"\"\""] + lines + ["\"\"\","]).map { "    \($0)\n" }
        .joined()
    }
    let version =
      try TestPlugin.run(["chromium", "--version"]).firstMatch(of: /Chromium \d+/)?.0 ?? "Chromium"
    let source = """
      // Generated with \(version). To write it again: LAYOUTBENCH_REGENERATE=1 swift test --filter regenerateStoredFrames

      /// The frames of the conformance sets of CSS boxes. Each line is a cell, with `x,y,width,height` for each node
      /// in pre-order, and 0 left out.
      enum StoredFrames {
        static let bySet: [String: String] = [
      \(entries.joined())  ]
      }

      """
    try source.write(to: stored, atomically: true, encoding: .utf8)
  }
}
