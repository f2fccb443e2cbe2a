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
    "Sources/BenchHarness/ConformanceSuite/frames.txt")

  /// The line above a set's frames, which holds a hash of the cells that they belong to.
  private func heading(of set: ConformanceSet) -> String {
    let hash = SceneFile.json(for: set.scene).reduce(UInt32(0)) { $0 &* 16_777_619 ^ UInt32($1) }
    return "\(set.name) \(String(hash, radix: 16))"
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
      let isCurrent = source.contains("\n\(heading(of: set))\n")
      #expect(
        isCurrent, "the cells of \(set.name) changed. frames.txt says how to regenerate their frames."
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
      return ([heading(of: set)] + lines).joined(separator: "\n")
    }
    let version = try #require(TestPlugin.run(["chromium", "--version"]).firstMatch(of: /Chromium \d+/)?.0)
    let comment = try String(contentsOf: stored, encoding: .utf8).components(separatedBy: "\n\n")[0]
    let source =
      ([comment.replacing(/Chromium \d+/, with: version)] + entries).joined(separator: "\n\n") + "\n"
    try source.write(to: stored, atomically: true, encoding: .utf8)
  }
}
