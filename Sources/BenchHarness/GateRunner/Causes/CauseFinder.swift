import BenchPlatform
import BenchResults
import BenchWorker

/// Finds the functions behind the regression of one case, by running both sides again at 1 thread.
struct CauseFinder {
  /// Taking a call stack for each allocation makes an engine that allocates much about this many times slower.
  private static let slowdownOfTracing: Double = 100
  /// The allocator's state moves a few instructions between runs of the same code.
  private static let leastShareOfInstructions: Double = 0.001

  let preparedScene: PreparedScene
  /// `nil` against a baseline file, which has counts but no code.
  let base: RegisteredEngine?
  let head: RegisteredEngine
  let changes: SourceChanges

  /// A cause that cannot be found leaves a note, and never changes the verdict.
  func addCauses(to judged: inout CaseVerdict, countingInstructions: Bool) throws {
    let regressions: [Change] = judged.regressions
    let inMemory: [Change] = regressions.filter {
      [.allocations, .bytesHeld, .bytesLeaked].contains($0.quantity.metric)
    }
    do {
      if !inMemory.isEmpty {
        let sites: [Cause] = try callSites(behind: inMemory)
        judged.causes += sites
        if sites.isEmpty {
          judged.causeNotes.append(
            "No call site grew in the iteration that was traced. An earlier one may have taken the memory, as a "
              + "table does that doubles now and then.")
        }
      }
      if countingInstructions, let change = regressions.first {
        // Where only memory grew, the call sites are the cause, so missing functions need no note.
        let isMemoryOnly: Bool = regressions.count == inMemory.count
        if let note = try addFunctions(in: change, to: &judged, onlyIfTheirSumGrew: isMemoryOnly),
          !isMemoryOnly
        {
          judged.causeNotes.append(note)
        }
      }
    } catch let error where !(error is Interruption) {
      let reason: String = (error as? WorkerFailure)?.detail ?? "\(error)"
      judged.causeNotes.append("The cause was not found: \(reason)")
    }
    if judged.causes.flatMap(\.entries).contains(where: { $0.function == EngineCode.unnamed }) {
      judged.causeNotes.append("To name that code, build it with -g and do not strip it.")
    }
  }

  /// Returns why it added none, or why those that it added may not be the cause.
  private func addFunctions(in change: Change, to judged: inout CaseVerdict, onlyIfTheirSumGrew: Bool) throws
    -> String?
  {
    guard let base else { return "A baseline has no functions. 'gate --base REF' names those that grew." }
    guard let callgrind = try Callgrind(), let instructions = Quantity(.instructions) else {
      return
        "To see the functions that grew, install valgrind (Debian or Ubuntu: sudo apt-get install valgrind)."
    }
    // A count that is taken after a phase can come from any phase before it.
    let phase: Phase = change.quantity.metric?.scope.endedPhase == nil ? change.phase : .total
    let sides: [(code: EngineCode, costs: [CallgrindDump.Cost], passes: Int)] = try [base, head].map {
      engine in
      let (costs, passes): ([CallgrindDump.Cost], Int) = try callgrind.costs(
        of: engine, on: preparedScene, in: phase)
      let addresses: [String: Set<UInt>] = costs.reduce(into: [:]) {
        $0[$1.function.path, default: []].insert($1.address)
      }
      return (try EngineCode(of: engine, addresses: addresses, original: callgrind.original), costs, passes)
    }
    let shares: [Cause.Shares] = zip(Self.alike(sides.map(\.code)), sides).map {
      $0.shares(of: $1.costs, passes: $1.passes)
    }
    let sums: [Int] = shares.map { $0.values.flatMap(\.values).reduce(0, +) }
    let slack: Int = Int(Self.leastShareOfInstructions * Double(sums[0]))
    // Code that was only renamed or moved grows in one function and shrinks in another.
    let sumGrew: Bool = sums[1] - sums[0] > slack
    if sumGrew || !onlyIfTheirSumGrew {
      let calls: [CallCounts] = zip(Self.alike(sides.map(\.code)), sides).map {
        CallCounts(of: $1.costs, in: $0)
      }
      let callers: Cause? =
        sumGrew
        ? calls[1].callers(
          since: calls[0], in: phase, passes: sides[1].passes, slack: slack, changes: changes) : nil
      let functions: Cause? = Cause(
        instructions, in: phase, base: shares[0], head: shares[1], slack: slack, changes: changes)
      judged.causes.insert(
        contentsOf: [callers, functions].compactMap(\.self),
        at: change.quantity.metric == .allocations ? judged.causes.count : 0)
    }
    return sumGrew
      ? nil
      : "All functions together run no more instructions in \(phase) than before. The time may go to waiting or to "
        + "cache misses, which 'profile' shows."
  }

  private func callSites(behind moved: [Change]) throws -> [Cause] {
    let counted: Phase = moved.first { $0.quantity.metric == .allocations }?.phase ?? .total
    func trace(_ engine: RegisteredEngine) throws -> (code: EngineCode, stacks: [String: SampledStacks]) {
      let stacks: [String: SampledStacks] =
        try preparedScene.startWorker(for: engine, threads: 1).request(
          .traceAllocations(phases: counted.parts.map(\.rawValue)),
          timeout: Self.slowdownOfTracing * preparedScene.timeout
        ).allocationStacks ?? [:]
      let addresses: [String: Set<UInt>] = stacks.values.flatMap(\.locations).reduce(into: [:]) {
        $0[$1.path, default: []].insert($1.address)
      }
      return (try EngineCode(of: engine, addresses: addresses), stacks)
    }
    // A base that cannot trace has no stacks, and a limit is exceeded whatever the base has.
    let earlier: (code: EngineCode, stacks: [String: SampledStacks])? =
      moved.allSatisfy(\.isLimit) ? nil : try? base.map(trace)
    let sides: [(code: EngineCode, stacks: [String: SampledStacks])] =
      [try trace(head)] + [earlier].compactMap(\.self)
    return moved.compactMap { change in
      guard let metric = change.quantity.metric else { return nil }
      let passes: Int = metric == .allocations ? preparedScene.segments.passes(of: counted) : 1
      let shares: [Cause.Shares] = zip(Self.alike(sides.map(\.code)), sides).map {
        $0.shares(of: $1.stacks[metric.key] ?? SampledStacks(), passes: passes)
      }
      return Cause(
        change.quantity, in: change.phase, base: change.isLimit ? nil : shares.dropFirst().first,
        head: shares[0], changes: changes)
    }
  }

  /// The sides' code, naming inlined functions only if all can. A side that has no address to look up can.
  private static func alike(_ sides: [EngineCode]) -> [EngineCode] {
    sides.map { side in
      var code: EngineCode = side
      code.namesInlinedFunctions = sides.allSatisfy { $0.hasLines || $0.isEmpty }
      return code
    }
  }
}
