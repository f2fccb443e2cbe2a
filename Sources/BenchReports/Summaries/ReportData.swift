import BenchResults
import BenchSupport
import Foundation

/// The results that one report shows: some runs, reduced to the engines and scenes that the reader chose.
///
/// Every format is written from this, so an engine that was not chosen cannot appear in any of them.
package struct ReportData {
  /// The runs under all conditions. Never empty.
  private(set) var allRuns: [RunResults]
  /// The runs under the conditions that come first, oldest first. Never empty. `parts` has the others too.
  private(set) var runs: [RunResults]
  private var combined: CombinedRuns
  /// The engines of all runs, chosen or not. Colours are assigned among these, so a choice never changes one.
  let allEngines: [EngineRecord]
  private(set) var phase: Phase?
  private(set) var reference: String?
  private(set) var title: String?
  /// The titles of the scenes that `ReportOptions.skippedScenes` removed.
  private(set) var skippedScenes: [String] = []

  /// `runs` combined by scene, which most of a report is about.
  var run: RunResults { combined.run }
  var conditions: Conditions { Conditions(of: run) }

  /// The same choices for each of the conditions under which the chosen phase was timed. Never empty.
  var parts: [ReportData] { groups.map(only) }

  private var groups: [[RunResults]] {
    let all: [[RunResults]] = allRuns.map(Conditions.init).uniqued().map { conditions in
      allRuns.filter { Conditions(of: $0) == conditions }
    }
    guard let phase else { return all }
    let timed: [[RunResults]] = all.filter { CombinedRuns($0).run.timedPhases.contains(phase) }
    return timed.isEmpty ? all : timed
  }

  /// All of `files`, which must not be empty.
  init(_ files: [RunResults]) {
    allRuns = files.flatMap(\.byText)
    allEngines = allRuns.flatMap(\.engines)
    let first: Conditions = Conditions(of: files[0])
    runs = allRuns.filter { Conditions(of: $0) == first }
    combined = CombinedRuns(runs)
  }

  /// A run that has none of the chosen engines or scenes is dropped. A name that no run has is an error.
  package init(_ files: [RunResults], options: ReportOptions) throws {
    self.init(files)
    let all: [RunResults] = allRuns
    phase = options.phase
    title = options.title
    if let words = options.texts {
      let names: [String] = try Self.resolve(
        words, as: "text", among: all.map(\.settings.textSystem).uniqued())
      allRuns = names.flatMap { name in all.filter { $0.settings.textSystem == name } }
    }
    if let words = options.engines { keep(engines: try engines(named: words)) }
    if let words = options.scenes {
      let chosen: [String] = try scenes(named: words, in: all)
      keepScenes(where: chosen.contains)
    }
    if let words = options.skippedScenes {
      let skipped: [String] = try scenes(named: words, in: all)
      skippedScenes = allRuns.flatMap { $0.scenes.map(\.title) }.uniqued().filter(skipped.contains)
      keepScenes { !skipped.contains($0) }
    }
    guard let first = groups.first else {
      throw UserError("the chosen engines and scenes leave no results to show. Choose more of them.")
    }
    (runs, combined) = (first, CombinedRuns(first))
    reference = try options.reference.map(chosenEngine)
    if let phase, !run.timedPhases.contains(phase) {
      let timed: String = run.timedPhases.map(\.rawValue).joined(separator: ", ")
      throw UserError(
        "the results have no times for '\(phase)'. The phases that were timed: \(timed.isEmpty ? "none" : timed)."
      )
    }
  }

  /// Each of `runs` with only the chosen engines and scenes, even if that leaves nothing of it.
  package static func narrowing(_ runs: [RunResults], to options: ReportOptions) throws -> [RunResults] {
    let all: ReportData = ReportData(runs)
    let engines: [String]? = try options.engines.map(all.engines)
    let titles: [String]? = try options.scenes.map { try all.scenes(named: $0, in: runs) }
    return runs.map { run in
      var kept: RunResults = engines.map(run.keeping) ?? run
      kept.scenes.removeAll { titles?.contains($0.title) == false }
      return kept
    }
  }

  /// The phase by which some scenes are ranked. Traces are about their replay, whatever else was timed.
  func phase(of scenes: [SceneResult]) -> Phase {
    let timed: [[Phase]] = scenes.map(\.timedPhases).filter { !$0.isEmpty }
    let areTraces: Bool = !timed.isEmpty && timed.allSatisfy { $0.contains(.replay) }
    return phase ?? (areTraces ? .replay : Phase.allCases.filter(timed.joined().contains).headline)
  }

  /// The same choices, for only one of the runs.
  func only(_ run: RunResults) -> ReportData { only([run]) }

  /// Where the figures of `run` came from, or those of one of its scenes.
  func trace(scene title: String? = nil) -> Trace {
    Trace(combined.sources.filter { title == nil || $0.scenes.contains { $0.title == title } }, scene: title)
  }

  /// Where the figures of all `parts` came from.
  var wholeTrace: Trace { Trace(groups.flatMap { CombinedRuns($0).sources }) }

  /// Which scenes the reader's options or a later file left out, and which come from another commit.
  var selectionNotes: [String] {
    func list(_ titles: [String]) -> String { Format.list(titles.map(\.brief), limit: 20) }
    let older: [String] = combined.sources.filter { $0.label != run.label }.map {
      "The figures for \(Format.list($0.scenes.map(\.title.brief), limit: 6)) are from another run, \($0.label.brief)."
    }
    let hidden: String =
      "An earlier file has other engines or other work on \(list(combined.hiddenScenes)). Only the last file's are "
      + "shown, since engines compare only within one run."
    return (skippedScenes.isEmpty ? [] : ["Left out by request: \(list(skippedScenes))."]) + older
      + (combined.hiddenScenes.isEmpty ? [] : [hidden])
  }

  private func only(_ runs: [RunResults]) -> ReportData {
    var data: ReportData = self
    (data.allRuns, data.runs, data.combined) = (runs, runs, CombinedRuns(runs))
    return data
  }

  private func engines(named words: [String]) throws -> [String] {
    try Self.resolve(words, as: "engine", among: allEngines.map(\.name).uniqued())
  }

  private func chosenEngine(named word: String) throws -> String {
    let names: [String] = try engines(named: [word])
    guard names.count == 1 else { throw UserError("the reference is one engine, not '\(word)'.") }
    guard allRuns.contains(where: { $0.engines.contains { $0.name == names[0] } }) else {
      throw UserError("the reference '\(names[0])' is not among the chosen engines. Choose it too.")
    }
    return names[0]
  }

  /// The titles of the scenes that have one of the words as their title, their name or their suite.
  private func scenes(named words: [String], in runs: [RunResults]) throws -> [String] {
    let all: [SceneResult] = runs.flatMap(\.scenes)
    let known: [String] = (all.map(\.name) + all.map(\.title) + all.compactMap(\.suite)).uniqued()
    let names: Set<String?> = Set(try Self.resolve(words, as: "scene", among: known))
    return all.filter { !names.isDisjoint(with: [$0.title, $0.name, $0.suite]) }.map(\.title)
  }

  /// The known names that the words stand for, in any letter case. A word is split at commas, but a name that
  /// itself has commas, such as `social, 100 cells`, stays whole.
  static func resolve(_ words: [String], as what: String, among known: [String]) throws -> [String] {
    func match(_ pieces: ArraySlice<Substring>) -> String? {
      let word: String = pieces.joined(separator: ",").trimmingCharacters(in: .whitespaces)
      return known.first { $0 == word } ?? known.first { $0.lowercased() == word.lowercased() }
    }
    var names: [String] = []
    for word in words {
      var rest: ArraySlice<Substring> = word.split(separator: ",").filter { !$0.allSatisfy(\.isWhitespace) }[
        ...]
      guard !rest.isEmpty else { throw UserError("'\(word)' names no \(what).") }
      while let first = rest.first {
        guard let length = (1...min(rest.count, 16)).last(where: { match(rest.prefix($0)) != nil }),
          let name = match(rest.prefix(length))
        else { throw UserError.unknown(what, first.trimmingCharacters(in: .whitespaces), known: known) }
        names.append(name)
        rest = rest.dropFirst(length)
      }
    }
    return names.uniqued()
  }

  private mutating func keepScenes(where isKept: (String) -> Bool) {
    for index in allRuns.indices { allRuns[index].scenes.removeAll { !isKept($0.title) } }
    allRuns.removeAll(where: \.scenes.isEmpty)
  }

  private mutating func keep(engines names: [String]) {
    allRuns = allRuns.map { $0.keeping(engines: names) }.filter { !$0.engines.isEmpty }
  }
}

extension RunResults {
  /// This run without the other engines, and without the scenes that only they ran.
  fileprivate func keeping(engines names: [String]) -> RunResults {
    let others: [String] = engines.map(\.name).filter { !names.contains($0) }
    var run: RunResults = self
    run.engines = names.compactMap { name in engines.first { $0.name == name } }
    run.scenes = scenes.compactMap { scene in
      var kept: SceneResult = scene
      kept.cases = scene.cases.filter { names.contains($0.engine) }.map { result in
        var own: CaseResult = result
        // Without a referee, the reason for `differs` names the engine whose frames were compared.
        if scene.referee == .agreement, own.status == .differs, let detail = own.detail,
          others.contains(where: detail.contains)
        {
          own.detail = "its frames differ from another engine's"
        }
        return own
      }
      return kept.cases.isEmpty ? nil : kept
    }
    return run
  }
}
