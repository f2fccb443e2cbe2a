import Foundation
import Testing

@testable import BenchResults

@Suite(.serialized) struct WorkloadTests {
  let bench: Bench

  init() throws { bench = try Bench() }

  @Test(arguments: [
    ("sections", [Phase.scroll], "rtl"), ("slider", [.drag], "ltr"), ("transition", [.transition], "rtl"),
    ("adaptive", [.rotate, .rescale], "ltr"),
  ]) func aWorkloadRunsByNameWithPhasesOfItsOwn(name: String, own: [Phase], direction: String) throws {
    let (outcome, results) = try bench.measure([
      "--scene", name, "--cells", "9", "--engine", "flow", "--direction", direction, "--threads", "1,2",
      "--verbose",
    ])
    #expect(outcome.code == 0 && own.allSatisfy { outcome.output.contains($0.rawValue) })
    for result in results.scenes[0].cases {
      #expect(result.status == .ok && result.phases.map(\.phase) == Phase.standard + own)
      #expect(result.phases.allSatisfy { $0.isChecked && !$0.samples.isEmpty })
    }
    let listed = try bench.run(["list"]).output
    #expect(([name] + own.map(\.rawValue)).allSatisfy { listed.contains("  \($0) ") })
  }

  @Test func aScrollIsTheSameWorkOnAnyThreadsAndIsInEveryReport() throws {
    let (outcome, results) = try bench.measure([
      "--scene", "chat", "--cells", "40", "--engine", "manual", "--phase", "scroll", "--threads", "1,3",
      "--verbose",
    ])
    let (one, three) = (try #require(results["manual"]), try #require(results["manual", 3]))
    #expect(
      outcome.code == 0 && one.status == .ok && three.status == .ok && one.phases.map(\.phase) == [.scroll])
    #expect(
      one.framesDigest == three.framesDigest && one[.scroll]?.measureCalls == three[.scroll]?.measureCalls)
    let frames = try #require(three[.scroll]?.frameTimes)
    #expect(frames.count > 30 && 0 < frames.p50 && frames.p50 <= frames.p99 && frames.p99 <= frames.worst)
    #expect(outcome.output.contains("16.7 ms"))
    for (format, sign) in [("markdown", "16.7 ms"), ("html", "16.7 ms"), ("csv", ",\(Int(frames.p99)),")] {
      #expect(try bench.run(["report", "results.json", "--format", format]).output.contains(sign))
    }
  }

  @Test func framesThatAreWrongOnlyInAScrollAreCaught() throws {
    let faulty = try Bench(Bench.faulty)
    let stale = try faulty.measure([
      "--scene", "social", "--cells", "30", "--engine", "stale", "--phase", "scroll",
    ])
    #expect(stale.outcome.code == 3 && stale.results["stale"]?.mismatch?.phase == .scroll)
    let tiring = try faulty.measure([
      "--scene", "chat", "--cells", "3", "--engine", "tiring", "--phase", "scroll,edit",
    ])
    #expect(tiring.outcome.code == 3 && tiring.results["tiring"]?.detail?.contains("timed pass") == true)
  }

  @Test func aFileWithSectionsScrollsAndRepeats() throws {
    #expect(try bench.run(["scene", "sections", "--cells", "5", "--output", "feed.json"]).code == 0)
    let (outcome, results) = try bench.measure(["--scene", "feed.json", "--cells", "12", "--engine", "flex"])
    #expect(outcome.code == 0 && results["flex"]?[.scroll]?.frameTimes != nil)
  }

  @Test(arguments: [("social", "--scene slider"), ("social,slider", "social has none of these phases")])
  func aPhaseThatWouldTimeNothingIsRefused(scenes: String, message: String) throws {
    let outcome = try bench.run(["run", "--allow-debug", "--scene", scenes, "--phase", "drag"])
    #expect(outcome.code == 1 && outcome.errors.contains(message))
  }
}
