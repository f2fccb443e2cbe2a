import BenchPlatform
import BenchSupport
import BenchWorker

/// Times cases by letting them take turns in short batches, over several restarts of their workers.
///
/// Taking turns spreads the machine's slow moments over all cases alike. Restarts matter because one process can
/// be slow from its start to its end, for example through where its memory happens to lie.
struct InterleavedSampler {
  struct Options: Sendable {
    /// A batch is one warm-up and up to this many timed iterations.
    var passesInBatch: Int = 5
    /// A restart runs this many rounds even when its time is up, unless it has taken ten times as long.
    var leastRounds: Int = 1
    /// Whether to look for shortcuts with iterations at other widths. Only a command that ranks engines needs to.
    var probes: Bool = false
    /// Whether cases take turns in several groups when their workers need too much memory together.
    var boundsMemory: Bool = false
    /// Whether passes that other programs interrupted are set aside and taken again.
    var retakesDisturbed: Bool = false
    /// The file of a `CacheEviction`, if passes are to start with cold caches.
    var evictionPath: String?
  }

  /// A batch has fewer iterations where they would take longer than this.
  private static let secondsInBatch: Double = 0.1
  /// The limits spread the probes of a case over several batches and at least three workers.
  private static let probesInBatch: Int = 6
  private static let probesInWorker: Int = 7
  /// How many more batches a worker gets to give an undisturbed pass.
  private static let retakes: Int = 2

  private static let usableCores: Int = max(
    1, Int(min(ProcessorLimits().quota ?? .infinity, Double(Machine.coreCount))))

  private let preparedScene: PreparedScene
  private let options: Options
  private var random: SeededRandom

  init(preparedScene: PreparedScene, seed: UInt64, options: Options = Options()) {
    self.options = options
    self.preparedScene = preparedScene
    self.random = SeededRandom(seed: seed)
  }

  /// Gives each case that has frames a fresh worker and one more list of samples. In a round each case runs one
  /// batch. Rounds go on until `rounds` are done or `seconds` have passed, and there is always one.
  /// `progress` gets the share of the cases that are done.
  mutating func restart(
    _ cases: inout [Case], number: Int, rounds: Int, seconds limit: Double,
    progress: (Double) -> Void = { _ in }
  ) throws {
    let chosen: [Int] = cases.indices.filter { cases[$0].frames != nil }
    let groups: [[Int]] =
      options.boundsMemory
      ? WorkerGroups.divide(
        chosen.map { ($0, cases[$0].result.threads, WorkerGroups.bytes(of: cases[$0])) }, using: &random)
      : [random.shuffled(chosen)]
    // The work is done on a copy, so that an interruption leaves no case with more restarts than another.
    var timed: [Case] = cases
    var done: Double = 0
    for group in groups where !group.isEmpty {
      progress(done)
      let share: Double = Double(group.count) / Double(chosen.count)
      try time(group, of: &timed, turn: number, rounds: rounds, seconds: limit * share)
      done += share
    }
    cases = timed
  }

  private mutating func time(
    _ group: [Int], of cases: inout [Case], turn: Int, rounds: Int, seconds limit: Double
  ) throws {
    let start: Int = now()
    var workers: [Int: TimedWorker] = [:]
    var samples: [Int: RestartSamples] = [:]
    /// Ends a case whose engine fails, and goes on with the others.
    func forEachWorker(of order: [Int], _ body: (Int, TimedWorker, inout Case) throws -> Void) throws {
      for index in order {
        guard let worker = workers[index] else { continue }
        do { try body(index, worker, &cases[index]) } catch let failure as WorkerFailure {
          cases[index].fail(failure)
          (workers[index], samples[index]) = (nil, nil)
        }
      }
    }

    // The workers start side by side, since starting can take as long as the timing that follows.
    let isOneBuild: Bool = Set(cases.map(\.engine.command)).count == 1
    for index in group {
      workers[index] = try cases[index].frames.map {
        try TimedWorker(
          cases[index], frames: $0, on: preparedScene, turn: turn, isOneBuild: isOneBuild,
          evictionPath: options.evictionPath)
      }
    }
    try forEachWorker(of: group) { _, worker, _ in try worker.prepare() }
    try forEachWorker(of: group) { _, worker, _ in try worker.awaitPreparation() }
    func runRound(of members: [Int]) throws {
      try forEachWorker(of: random.shuffled(members)) { index, worker, timed in
        let reply: WorkerProtocol.Reply = try runBatch(of: &timed, in: worker)
        samples[index, default: RestartSamples()].add(
          reply.samples ?? [:], disturbed: verdicts(in: reply, of: timed))
      }
    }
    for round in 0..<rounds
    where round == 0 || seconds(since: start) < (round < options.leastRounds ? 10 : 1) * limit {
      try runRound(of: group)
    }
    for _ in 0..<Self.retakes where options.retakesDisturbed {
      try runRound(of: group.filter { samples[$0]?.isDisturbed == true })
    }
    for (index, own) in samples {
      for (phase, times) in own.kept { cases[index].samples[phase, default: []].append(times) }
      cases[index].isRestartDisturbed.append(options.retakesDisturbed && own.isDisturbed)
    }
  }

  /// Which passes were disturbed, or `nil` if all count. More threads than cores interrupt each other.
  private func verdicts(in reply: WorkerProtocol.Reply, of timed: Case) -> [Bool]? {
    options.retakesDisturbed && timed.result.threads <= Self.usableCores ? reply.disturbed : nil
  }

  private func runBatch(of timed: inout Case, in worker: TimedWorker) throws -> WorkerProtocol.Reply {
    let probes: Bool =
      options.probes && !timed.usesSeparateProcesses && timed.result.engine != WorkerProtocol.controlName
    // A worker's first warm-up is at other widths. An engine that replays its first frames whatever the width
    // then gives wrong ones.
    let opens: Bool = probes && worker.batchCount == 0
    if opens {
      timed.evidence.recordFirstIteration(
        try worker.time(warmUps: 0, passes: 1, widthOffset: ShortcutEvidence.firstIterationOffset))
    }
    let affordable: Double = Self.secondsInBatch / worker.secondsPerIteration
    let reply: WorkerProtocol.Reply = try worker.time(
      warmUps: opens ? 0 : 1, passes: Int(max(1, min(Double(options.passesInBatch), affordable))))
    worker.batchCount += 1
    guard reply.framesChanged != true, (reply.replayDigests ?? []).allSatisfy({ $0 == timed.replayDigest })
    else {
      throw WorkerFailure(
        status: .differs, detail: "a timed pass gave other frames than the pass that was checked")
    }
    let samples: [String: [Double]] = reply.samples ?? [:]
    guard probes else { return reply }
    timed.evidence.recordBatch(reply)
    // Probes follow the batch at once, so that the machine is as fast for them as it was for the batch.
    for attempt in 0..<Self.probesInBatch
    where worker.probeCount < Self.probesInWorker && timed.evidence.phaseFasterThanProbes(in: samples) != nil
    {
      worker.probeCount += 1
      let probe: WorkerProtocol.Reply = try worker.time(
        warmUps: attempt == 0 ? 0 : 1, passes: 1, widthOffset: timed.evidence.nextProbeOffset)
      // Beside undisturbed samples, a disturbed probe would look like work that the samples had skipped.
      if verdicts(in: probe, of: timed) != [true] { timed.evidence.recordProbe(probe) }
    }
    return reply
  }
}
