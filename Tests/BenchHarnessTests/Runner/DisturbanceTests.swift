import BenchResults
import Testing

@testable import BenchHarness
@testable import BenchPlatform

@Suite struct DisturbanceTests {
  @Test(arguments: [
    (lost: 4_000_000, waits: 0, preemptions: 1, true), (4_000_000, 0, 0, true), (30_000, 0, 2, false),
    (4_000_000, 9, 1, false),
  ])
  func onlyTimeThatOthersTookDisturbs(lost: Int, waits: Int, preemptions: Int, isDisturbed: Bool) {
    let start = ThreadUse(wallTime: 0, processorTime: 0, waits: 0, preemptions: 0)
    let end = ThreadUse(
      wallTime: 10_000_000, processorTime: 10_000_000 - lost, waits: waits, preemptions: preemptions)
    #expect(end.wasDisturbed(since: start) == isDisturbed)
  }

  @Test func aDisturbedPassLosesItsTimesAndItsFrames() {
    var samples = RestartSamples()
    samples.add(["total": [90, 80], "frames": [9, 9, 8, 8]], disturbed: [true, true])
    #expect(samples.isDisturbed && samples.kept["total"] == [90, 80])
    samples.add(["total": [70, 10], "frames": [7, 7, 1, 2]], disturbed: [true, false])
    #expect(!samples.isDisturbed && samples.kept == ["total": [10], "frames": [1, 2]])
  }

  @Test(arguments: [
    ("-", false), ("x", true), ("-x-", false), ("xx-", true), ("xx--x-", false), ("xxx--", true),
  ])
  func aCaseNeedsHalfOfItsRestartsUndisturbed(restarts: String, isBusy: Bool) {
    var timed = Case(engine: RegisteredEngine(record: EngineRecord(name: "a")), threads: 1)
    timed.isRestartDisturbed = restarts.map { $0 == "x" }
    timed.samples["total"] = restarts.map { [$0 == "x" ? 900 : 100] }
    #expect(timed.metBusyHost == isBusy)
    #expect(timed.withoutDisturbedRestarts.samples["total"]?.contains([900]) == isBusy)
  }
}
