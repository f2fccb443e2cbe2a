import BenchResults
import BenchSupport
import BenchWorker
import Testing

@testable import BenchHarness

@Suite struct SamplingTests {
  @Test func workersAliveTogetherStayWithinTheBoundAndThreadCountsStayTogether() {
    var random = SeededRandom(seed: 1)
    for _ in 0..<100 {
      let megabytes = random.pick([4, 30, 200, 600])
      let cases = (0..<160).map {
        (index: $0, threads: 1 + $0 / 5, bytes: random.int(in: 1...megabytes) << 20)
      }
      let groups = WorkerGroups.divide(cases, using: &random)
      #expect(groups.joined().sorted() == Array(0..<160))
      #expect(
        groups.allSatisfy {
          $0.count == 1 || $0.reduce(0) { $0 + cases[$1].bytes } <= WorkerGroups.bytesAlive
        })
      guard megabytes <= 30 else { continue }
      #expect(groups.allSatisfy { $0.count == 5 * Set($0.map { cases[$0].threads }).count })
    }
  }

  /// Follows the sampler through three restarts on a machine that is often several times slower than it can be.
  private func isRanked(gain: Double, using random: inout SeededRandom) -> Bool {
    var evidence = ShortcutEvidence()
    func reply(_ time: Double) -> WorkerProtocol.Reply {
      var reply = WorkerProtocol.Reply()
      reply.samples = [
        "total": [time * (random.chance(0.4) ? 1 + 5 * random.unit() : 1 + 0.05 * random.unit())]
      ]
      return reply
    }
    var samples: Samples = []
    for _ in 0..<3 {
      evidence.recordFirstIteration(reply(3e6))
      samples.append((0..<5).flatMap { _ in reply(1e6 / gain).samples?["total"] ?? [] })
      for _ in 0..<6 where evidence.phaseFasterThanProbes(in: ["total": samples[samples.count - 1]]) != nil {
        evidence.recordProbe(reply(1e6))
      }
    }
    return evidence.reasonNotToRank(samples: ["total": samples]) == nil
  }

  @Test func noiseNeverUnranksAnHonestEngineNorHidesALargeGain() {
    var random = SeededRandom(seed: 2)
    #expect((0..<2000).allSatisfy { _ in isRanked(gain: 1, using: &random) })
    #expect((0..<200).allSatisfy { _ in !isRanked(gain: 10, using: &random) })
  }
}
