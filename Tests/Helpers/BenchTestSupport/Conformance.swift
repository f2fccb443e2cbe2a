import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

/// Checks that any engine must pass. Each returns a description of the first fault, or `nil`.
package enum Conformance {
  /// Compares the engine with the reference after every resize and edit of random trees, in both directions.
  package static func faultAgainstReference(_ engine: any Engine, seeds: Range<UInt64> = 0..<150) -> String? {
    let trees = RandomTrees(containers: RandomTrees.allContainers.filter(engine.supports))
    return fault(of: engine, seeds: seeds, referee: Reference(), makeCell: trees.cell(using:))
  }

  /// Compares a context that was edited and resized with a new one.
  package static func faultAgainstFreshLayout(
    _ engine: any Engine, seeds: Range<UInt64> = 0..<100,
    makeCell: @escaping (inout SeededRandom) -> Element = RandomTrees().cell(using:)
  ) -> String? {
    fault(of: engine, seeds: seeds, referee: FreshLayout(of: engine), makeCell: makeCell)
  }

  /// Compares the engine with a referee after every step of a script.
  package static func fault(of engine: any Engine, on script: Script, referee: any Referee = Reference())
    -> String?
  {
    var expectation = Expectation(script: script)
    do { try expectation.ask(referee) } catch { return "\(error)" }
    return fault(of: engine, against: expectation)
  }

  package static func fault(of engine: any Engine, against expectation: Expectation) -> String? {
    fault(in: engine.play(expectation.script), against: expectation)
  }

  /// `checkpoints` has all slots' frames after each step.
  static func fault(in checkpoints: [[Frame]], against expectation: Expectation) -> String? {
    let script = expectation.script
    return expectation.firstDifference { checkpoints[$0] }.map { found in
      """
      \(found.differingNodes) of \(found.comparedNodes) nodes differ after step \(found.step), \(script.steps[found.step]); \
      first \(script.scene.place(ofNode: found.node, inCell: found.state.cell, slot: found.slot)) \
      is \(found.actual[found.node].text), not \(found.expected[found.node].text)
      """
    }
  }

  private static func fault(
    of engine: any Engine, seeds: Range<UInt64>, referee: any Referee,
    makeCell: @escaping (inout SeededRandom) -> Element
  ) -> String? {
    for seed in seeds {
      var random = SeededRandom(seed: seed)
      var scripts = RandomScripts(makeCell: makeCell)
      scripts.direction = seed % 4 == 3 ? .rtl : .ltr
      if let fault = fault(of: engine, on: scripts.script(using: &random), referee: referee) {
        return "seed \(seed): \(fault)"
      }
    }
    return nil
  }
}

/// The root of the package.
package let packageRoot = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath()
  .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()
  .deletingLastPathComponent()

/// Whether to run the tests that need peers, a browser or a scratch package.
package let runsSlowTests = ProcessInfo.processInfo.environment["LAYOUTBENCH_SLOW_TESTS"] == "1"
