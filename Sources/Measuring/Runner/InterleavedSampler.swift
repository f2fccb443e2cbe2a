import Basics
import Platform
import WireProtocol

/// Times cases by letting them take turns in short batches, over several fresh worker processes.
///
/// Turns spread a machine's slow moments over all cases alike. Restarts matter because one process can be
/// slow for its whole iteration.
package struct InterleavedSampler {
  package struct Pace: Sendable {
    /// A batch is one warm-up and up to this many timed iterations.
    var passesInBatch: Int = 5
    /// So many rounds go on past a restart's time, up to ten times that.
    var leastRounds: Int = 1

    package init(passesInBatch: Int = 5, leastRounds: Int = 1) {
      self.passesInBatch = passesInBatch
      self.leastRounds = leastRounds
    }
  }

  /// A batch has fewer iterations where they would take longer than this.
  private static let secondsInBatch: Double = 0.1
  /// Workers wait side by side only while their scenes add up to fewer nodes than this.
  private static let nodesAlive: Int = 2_000_000

  private let preparedScene: PreparedScene
  private let pace: Pace
  private var random: SeededRandom

  package init(preparedScene: PreparedScene, seed: UInt64, pace: Pace? = nil) {
    self.pace = pace ?? Pace()
    self.preparedScene = preparedScene
    self.random = SeededRandom(seed: seed)
  }

  /// Gives each case that still has frames a fresh worker and one more list of samples.
  /// Rounds go on until `rounds` are done or `seconds` have passed; there is always one.
  package mutating func restart(_ cases: inout [Case], number: Int, rounds: Int, seconds limit: Double) throws
  {
    let order: [Int] = random.shuffled(cases.indices.filter { cases[$0].frames != nil })
    let groupSize: Int = max(1, Self.nodesAlive / max(1, preparedScene.nodeCount))
    // An interruption must not leave some cases with more restarts than others.
    var timed: [Case] = cases
    for first in stride(from: 0, to: order.count, by: groupSize) {
      let group: [Int] = Array(order[first...].prefix(groupSize))
      try time(
        group, of: &timed, core: number, rounds: rounds,
        seconds: limit * Double(group.count) / Double(order.count))
    }
    cases = timed
  }

  private mutating func time(
    _ group: [Int], of cases: inout [Case], core: Int, rounds: Int, seconds limit: Double
  ) throws {
    let start: Int = now()
    let workers: [(Int, Result<WorkerProcess, any Error>)] = Array(
      zip(group, preparedScene.startWorkers(for: group.map { cases[$0] }, firstCore: core)))
    var samples: [Int: [String: [Double]]] = [:]
    for round in 0..<rounds
    where round == 0 || seconds(since: start) < (round < pace.leastRounds ? 10 : 1) * limit {
      for (index, worker) in random.shuffled(workers) {
        guard let frames = cases[index].frames else { continue }
        do {
          let batch: [String: [Double]] = try turn(
            of: worker.get(), frames: frames, secondsPerIteration: cases[index].secondsPerIteration)
          samples[index, default: [:]].merge(batch, uniquingKeysWith: +)
        } catch let failure as WorkerFailure {
          cases[index].fail(failure)
          samples[index] = nil
        }
      }
    }
    for (index, byPhase) in samples {
      for (phase, times) in byPhase { cases[index].samples[phase, default: []].append(times) }
    }
  }

  private func turn(of worker: WorkerProcess, frames: FrameLog, secondsPerIteration: Double) throws
    -> [String:
    [Double]]
  {
    let passes: Int = Int(max(1, min(Double(pace.passesInBatch), Self.secondsInBatch / secondsPerIteration)))
    let reply: WorkerProtocol.Reply = try worker.request(
      .time(warmUps: 1, passes: passes, framesPath: frames.path),
      timeout: preparedScene.timeout + 2 * secondsPerIteration * Double(passes))
    guard reply.framesChanged != true else {
      throw WorkerFailure(
        status: .differs, detail: "a timed pass gave other frames than the pass that was checked")
    }
    return reply.samples ?? [:]
  }
}
