import BenchPlatform
import BenchResults
import BenchSupport

/// Finds the commit that regressed a case. Every commit is built apart from the working tree, and compared with the
/// good one by a gate of that one case.
package struct Bisection {
  /// How many times the usual budget an inconclusive case gets when it is timed again.
  private static let retryBudgetFactor: Double = 4

  private let repository: Repository
  private let bad: Revision
  /// The good commit keeps one folder while the others take turns in the second.
  private let triedFolder: BuildFolder
  package let good: Products

  package var policy: Policy = Policy()
  /// The seconds for timing each commit.
  package var budget: Double?
  package var countsInstructions: Bool = true

  /// Builds the good commit.
  package init(_ project: Project, good goodRef: String, bad badRef: String) throws {
    repository = project.repository
    bad = try repository.revision(badRef)
    let first: Revision = try repository.revision(goodRef)
    guard first.commit != bad.commit,
      repository.output(["merge-base", "--is-ancestor", first.commit, bad.commit]) != nil
    else {
      throw UserError(
        "\(first.name) does not come before \(bad.name). Name the good commit first; in a shallow clone, fetch "
          + "the commits between them.")
    }
    good = try BuildFolder(project).build(first)
    triedFolder = try BuildFolder(project, named: "bisect")
  }

  /// `suite` loads the project's plugins, if it has any, from the good commit.
  package func run(_ suite: Suite, choseEngines: Bool) throws -> BisectResult {
    var result: BisectResult = try findSymptom(suite, choseEngines: choseEngines)
    let single: Suite = suite.narrowed(to: result.symptom.name)
    var (goodCommits, firstBad): ([String], String) = ([good.revision.commit], bad.commit)
    while true {
      let open: [String] = repository.commits(in: firstBad, notIn: goodCommits)
      let tried: [String] = [firstBad] + result.steps.map(\.commit.hash)
      guard let next = open.first(where: { !tried.contains($0) }) else {
        result.suspects = try open.map { try BisectResult.Commit(repository.revision($0)) }
        break
      }
      Console.note("\(Format.count(open.count, "commit")) left")
      let step: BisectResult.Step = try test(repository.revision(next), for: result.symptom, in: single)
      result.steps.append(step)
      if step.isBad == true { firstBad = next } else if step.isBad == false { goodCommits.append(next) }
    }
    if result.suspects.count == 1 {
      result.confirmation = try confirm(firstBad, for: result.symptom, in: single)
    }
    return result
  }

  /// Gates the bad commit against the good one, and chooses the case that suffered most.
  private func findSymptom(_ suite: Suite, choseEngines: Bool) throws -> BisectResult {
    let timing: GateRun = try gate(
      of: triedFolder.build(bad), against: good, suite, choseEngines: choseEngines)
    var counting: GateRun = timing
    (counting.isTimed, counting.callgrind) = (false, countsInstructions ? try Callgrind() : nil)
    var comparison: Comparison = try compare(by: timing)
    func worstFirst() -> [CaseVerdict] {
      comparison.cases.filter { Symptom($0) != nil }.sorted {
        ($0.verdict, $1.regressions.first?.factor ?? 0) < ($1.verdict, $0.regressions.first?.factor ?? 0)
      }
    }
    var instructions: CaseVerdict?
    if counting.callgrind != nil, comparison.obstacles.isEmpty {
      if let worst = worstFirst().first {
        counting.narrow(to: worst.name)
        if worst.regressions.first?.quantity == .time { instructions = try counting.compare().cases.first }
      } else {
        // Instructions show a slowdown that is too small for the clock.
        comparison.cases += try counting.compare().cases.filter { $0.verdict == .regressed }
      }
    }
    guard let worst = worstFirst().first, let symptom = Symptom(worst, instructions: instructions) else {
      throw MissingBase(reasonForNoSymptom(in: comparison))
    }
    return BisectResult(symptom: symptom, otherCases: worstFirst().dropFirst().map(\.name))
  }

  /// Runs a gate. If no case regressed, the likeliest inconclusive one is timed again for longer, because one noisy
  /// moment would mislead the whole search.
  private func compare(by gate: GateRun) throws -> Comparison {
    var comparison: Comparison = try gate.compare()
    guard comparison.obstacles.isEmpty, let unclear = Symptom.likeliestCandidate(among: comparison.cases)
    else { return comparison }
    Console.note("\(unclear.text) is inconclusive, so it is timed again for longer")
    var longer: GateRun = gate
    longer.narrow(to: unclear)
    longer.budget = Self.retryBudgetFactor * (budget ?? GateRun.defaultBudget(cases: 1))
    comparison.cases = try longer.compare().cases + comparison.cases.filter { $0.name != unclear }
    return comparison
  }

  private func reasonForNoSymptom(in comparison: Comparison) -> String {
    func names(_ verdict: Verdict) -> String? {
      let names: [String] = comparison.cases.filter { $0.verdict == verdict }.map(\.name.text)
      return names.isEmpty ? nil : names.joined(separator: "; ")
    }
    let sentences: [String?] = [
      comparison.obstacles.first
        ?? "No case regressed clearly from \(good.revision.name) to \(bad.name), so there is nothing to follow. "
        + "A lower --threshold or more --budget may show one.",
      names(.inconclusive).map { "The times were too noisy to judge \($0)." },
      names(.failed).map { "Both commits fail on \($0)." },
      names(.vanished).map { "Only the good commit supports \($0), and bisect does not follow that." },
    ]
    return sentences.compactMap(\.self).joined(separator: " ")
  }

  private func test(_ revision: Revision, for symptom: Symptom, in suite: Suite) throws -> BisectResult.Step {
    var step: BisectResult.Step = BisectResult.Step(commit: BisectResult.Commit(revision))
    do {
      let gate: GateRun = try gate(of: triedFolder.build(revision), against: good, suite, for: symptom)
      let judged: CaseVerdict? = try compare(by: gate).cases.first
      (step.isBad, step.change) = (judged.flatMap(symptom.isShown), judged.flatMap(symptom.change))
      if step.isBad == nil {
        step.reason = "The case cannot be measured: \(judged?.detail ?? "it is missing")."
      }
    } catch let missing as MissingBase {
      step.reason = missing.cause
    }
    return step
  }

  /// Gates a commit against its parent. That shows a search that noise or a gradual slowdown has misled, and gives
  /// the causes. `nil` if the parent does not build, as may be when it is older than the good commit.
  private func confirm(_ commit: String, for symptom: Symptom, in suite: Suite) throws -> CaseVerdict? {
    do {
      let parent: Products = try good.folder.build(repository.revision(commit + "^"))
      let gate: GateRun = try gate(
        of: triedFolder.build(repository.revision(commit)), against: parent, suite, for: symptom)
      var comparison: Comparison = try compare(by: gate)
      try gate.addCauses(to: &comparison, countingInstructions: countsInstructions)
      return comparison.cases.first
    } catch is MissingBase {
      return nil
    }
  }

  /// A gate that measures only what the symptom needs.
  private func gate(of head: Products, against base: Products, _ suite: Suite, for symptom: Symptom) throws
    -> GateRun
  {
    var gate: GateRun = try gate(of: head, against: base, suite, choseEngines: true)
    gate.policy = symptom.policy(from: policy)
    gate.isTimed = symptom.needsTiming
    gate.callgrind = symptom.needsInstructions ? try Callgrind() : nil
    return gate
  }

  private func gate(of head: Products, against base: Products, _ suite: Suite, choseEngines: Bool) throws
    -> GateRun
  {
    let sides: [Build] = try [base, head].map { products in
      var chosen: [RegisteredEngine] = suite.options.engines
      var build: Build = try Build(products, libraries: good.libraries, head: &chosen)
      if choseEngines { build.keepEngines(namedLike: chosen) }
      return build
    }
    var own: Suite = suite
    own.options.engines = sides[1].engines
    var gate: GateRun = GateRun(suite: own, base: sides[0], policy: policy, budget: budget)
    gate.changes = repository.changes(from: base.revision, to: head.revision)
    return gate
  }
}

extension GateRun {
  fileprivate mutating func narrow(to name: CaseName) {
    suite = suite.narrowed(to: name)
    base?.keepEngines(namedLike: suite.options.engines)
  }
}

extension BisectResult.Commit {
  fileprivate init(_ revision: Revision) {
    self.init(hash: revision.commit, shortHash: revision.shortCommit, subject: revision.subject)
  }
}
