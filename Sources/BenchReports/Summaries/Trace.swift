import BenchResults
import BenchSupport

/// Where some figures came from: the engines' versions, how their frames were checked, and the machine.
struct Trace {
  private let runs: [RunResults]
  private let scenes: [SceneResult]

  /// With `scene`, only the engines that ran the scene of that title are named.
  init(_ runs: [RunResults], scene title: String? = nil) {
    self.runs = runs
    scenes = runs.flatMap(\.scenes).filter { title == nil || $0.title == title }
  }

  /// The engines with their versions, the referees, and the machine, as one sentence each.
  var sentences: [String] {
    [engines, checks, imports, translation, machine].filter { !$0.isEmpty }.map(\.sentence)
  }

  var text: String { sentences.joined(separator: " ") }

  /// The machine and the toolchain. Where the runs differ, the first and the last value are given.
  var machine: String {
    func value(_ part: (Environment) -> String) -> String { Self.range(runs.map { part($0.environment) }) }
    let commit: String = value { $0.shortCommit ?? "" }
    let parts: [String] = [
      value(\.processor), value(\.coresDescription), value(\.system), value(\.toolchain),
      "LayoutBench \(value(\.harnessVersion))", commit.isEmpty ? "" : "commit \(commit)",
      value { String($0.date.prefix(10)) },
      "\(Format.list(runs.map(\.settings.textSystem.brief).uniqued())) text",
      runs.contains { $0.settings.isCold == true }
        ? "\(Format.list(runs.map { $0.settings.isCold == true ? "cold" : "warm" }.uniqued())) caches" : "",
      runs.contains(where: \.environment.isDebugBuild) ? "DEBUG BUILD" : "",
    ]
    return parts.filter { !$0.isEmpty }.joined(separator: " · ")
  }

  /// An engine that states no version is identified by the version and the commit in `machine`.
  private var engines: String {
    let present: Set<String> = Set(scenes.flatMap { $0.cases.map(\.engine) })
    let records: [EngineRecord] = runs.flatMap(\.engines).filter { present.contains($0.name) }
    let names: [String] = records.map(\.name).uniqued().map { name in
      let version: String = Self.range(records.filter { $0.name == name }.map(\.version.brief))
      return version.isEmpty ? name.brief : "\(name.brief) \(version)"
    }
    return names.isEmpty ? "" : "Engines: \(names.joined(separator: ", "))"
  }

  private var checks: String {
    let checks: [String] = scenes.map(\.check).uniqued()
    let phrases: [String] = checks.map { check in
      let count: Int = Set(scenes.filter { $0.check == check }.map(\.title)).count
      return checks.count == 1 ? check : "\(check) on \(Format.count(count, "scene"))"
    }
    return phrases.isEmpty ? "" : "Frames \(Format.list(phrases))"
  }

  /// A referee checks frames against the scene, so this says how far the scene is from its page.
  private var imports: String {
    let pages: [String] = scenes.compactMap { scene in
      scene.importCounts.map { "\(scene.name.brief) with \($0.phrase)" }
    }.uniqued()
    guard pages.count > 3 else { return pages.isEmpty ? "" : "Imported \(pages.joined(separator: "; "))" }
    let counts: [ImportCounts] = Dictionary(scenes.map { ($0.name, $0.importCounts) }) { first, _ in first }
      .values.compactMap(\.self)
    return "Imported \(counts.count) pages with \(ImportCounts(sumOf: counts).phrase)"
  }

  private var translation: String {
    let names: [String] = scenes.flatMap(\.cases).filter { $0.translatedBy == .harness }.map(\.engine)
      .uniqued()
    return names.isEmpty
      ? "" : "The harness translated cells to flexbox for \(Format.list(names.map(\.brief)))"
  }

  private static func range(_ values: [String]) -> String {
    let known: [String] = values.filter { !$0.isEmpty }.uniqued()
    return known.count > 1 ? "\(known[0]) to \(known[known.count - 1])" : known.first ?? ""
  }
}

extension SceneResult {
  /// Completes "frames …" with what was checked, and by whom.
  var check: String {
    referee.check + (laterReferee.map { ", and after a resize or an edit \($0.check)" } ?? "")
  }
}

extension SceneResult.Referee {
  fileprivate var check: String {
    switch self {
    case .reference: "checked against the reference layout"
    case .chromium: "checked against Chromium"
    case .framesFile: "of the first layout checked against a frames file"
    case .agreement: "checked by agreement between engines"
    case .goldenFrames: "checked against golden frames"
    case .nobody: "not checked"
    }
  }
}

extension Environment {
  /// As in `8 cores (shared threads, quota 1.5)`.
  var coresDescription: String {
    let limits: [String] = [
      coresAreSharedThreads == true ? "shared threads" : nil,
      cpuQuota.map { "quota \(Format.plain($0, places: 2))" },
    ].compactMap(\.self)
    return Format.count(cores, "core") + (limits.isEmpty ? "" : " (\(limits.joined(separator: ", ")))")
  }

  /// The first seven digits of the commit, followed by `+` if there were uncommitted changes.
  var shortCommit: String? {
    commit.map { $0.count > 8 ? $0.prefix(7) + ($0.hasSuffix("+") ? "+" : "") : $0 }
  }
}

extension RunResults {
  /// What the run is called among other runs: its commit, or else its date.
  var label: String { environment.shortCommit ?? String(environment.date.prefix(10)) }
}
