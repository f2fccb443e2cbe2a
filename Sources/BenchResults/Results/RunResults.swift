import Foundation

/// Everything that one run measured: the contents of a results file. Every report is a function of these.
package struct RunResults: Codable, Equatable, Sendable {
  package static let formatName: String = "layoutbench-results"
  package static let currentVersion: Int = 1

  package var format: String = formatName
  package var version: Int = currentVersion
  package var environment: Environment
  package var settings: Settings
  package var engines: [EngineRecord]
  package var scenes: [SceneResult]
  /// Whether the run was stopped early, so that `scenes` holds only what was finished.
  package var isInterrupted: Bool = false
  /// The same run with each further text measurer that it was given. Gates and comparisons use only the first.
  package var furtherTexts: [RunResults]?

  /// A run for each text measurer that measured anything, this one's first.
  package var byText: [RunResults] {
    var own: RunResults = self
    own.furtherTexts = nil
    return [own] + (furtherTexts ?? []).filter { !$0.scenes.isEmpty }
  }

  package init(environment: Environment, settings: Settings, engines: [EngineRecord], scenes: [SceneResult]) {
    self.environment = environment
    self.settings = settings
    self.engines = engines
    self.scenes = scenes
  }
}

/// Where and with what a run was made.
package struct Environment: Codable, Equatable, Sendable {
  /// ISO 8601, in UTC.
  package var date: String = ""
  package var harnessVersion: String = ""
  /// The commit of the working directory, ending in `+` when it had uncommitted changes.
  package var commit: String?
  /// When that commit was made: ISO 8601, in UTC.
  package var commitDate: String?
  /// How many commits that one and its ancestors are, which is more than for any of its ancestors.
  package var commitDepth: Int?
  package var toolchain: String = ""
  package var system: String = ""
  package var architecture: String = ""
  package var processor: String = ""
  /// The cores that the run was allowed to use.
  package var cores: Int = 1
  /// How many cores' worth of time a container's CPU quota allowed, or `nil` without a quota.
  package var cpuQuota: Double?
  /// Whether the cores are hardware threads that share physical cores, or `nil` if that is not known.
  package var coresAreSharedThreads: Bool?
  /// The type of the cores that threads got first: `uniform`, or `performance` where cores differ.
  package var coreType: String?
  /// The allocator that was counted, or `nil` when allocations could not be counted.
  package var allocator: String?
  /// What counted instructions, if anything did.
  package var instructionCounter: String?
  /// Times of a debug build say nothing about an algorithm.
  package var isDebugBuild: Bool = false

  package init() {}

  /// How many threads could run all the time. More than the quota allows would be stopped in turns.
  package var usableCores: Int {
    cpuQuota.flatMap { $0 < Double(cores) ? max(1, Int($0)) : nil } ?? cores
  }
}

/// What a run was asked to do.
package struct Settings: Codable, Equatable, Sendable {
  /// One part of a suite that is spread over several runs.
  package struct Shard: Codable, Equatable, Sendable {
    /// From 1 to `count`.
    package var index: Int
    package var count: Int
    /// The titles of the whole suite's scenes, in order.
    var suite: [String]
    /// The options that shaped those scenes.
    var options: [String]?

    package init(index: Int, count: Int, suite: [String], options: [String]? = nil) {
      self.options = options
      self.index = index
      self.count = count
      self.suite = suite
    }
  }

  /// What a gate judged by, so that a chart of its saved results can show the same verdicts.
  package struct Gate: Codable, Equatable, Sendable {
    /// The share by which each quantity could grow, by name.
    package var thresholds: [String: Double]
    /// As they were typed.
    var limits: [String]
    /// The phases that the user named, if any.
    var phases: [Phase]?
  }

  package var seed: UInt64 = 1
  package var threads: [Int] = [1]
  package var phases: [Phase] = Phase.standard
  package var budgetSeconds: Double?
  /// Whether engines with wrong frames were timed all the same.
  package var allowsMismatch: Bool = false
  package var textSystem: String = "fixed"
  /// The text system's version and font.
  package var textSummary: String = ""
  /// Set if the processor's caches were emptied before each pass.
  package var isCold: Bool?
  package var shard: Shard?
  /// An identifier that the two sides of one gate share. Their samples were taken in turns, and so pair up.
  package var pairing: String?
  package var gate: Gate?
  /// Files of release 0.1.0 do not have this key. Use `measuringMethod`.
  private var method: MeasuringMethod?

  package init() {}

  /// The rules by which the run's times and counts were taken.
  package var measuringMethod: MeasuringMethod {
    get { method ?? .first }
    set { method = newValue }
  }
}

/// An engine as it described itself.
package struct EngineRecord: Codable, Equatable, Sendable {
  package var name: String
  package var summary: String = ""
  package var version: String = ""
  package var origin: String = ""
  /// What a reader must know to judge its times.
  package var note: String = ""
  /// Sorted.
  package var features: [String] = []
  package var isThreadSafe: Bool = true
  /// A floor shows how fast any engine could be, and is never ranked.
  package var isFloor: Bool = false

  package init(name: String) { self.name = name }
}

extension [RunResults] {
  /// Each commit after its ancestors, since an old commit can be measured after a newer one. A rebase gives commits
  /// one date, and a wrong clock any, so dates decide first only where a run does not say how deep its commit is.
  package var inOrderOfCommits: [RunResults] {
    let knowsDepths: Bool = allSatisfy { $0.environment.commitDepth != nil }
    func key(_ run: RunResults) -> (Int, Date, Int, Date) {
      func instant(_ text: String) -> Date { (try? Date(text, strategy: .iso8601)) ?? .distantPast }
      let (own, depth): (Environment, Int) = (run.environment, run.environment.commitDepth ?? 0)
      return (knowsDepths ? depth : 0, instant(own.commitDate ?? own.date), depth, instant(own.date))
    }
    return sorted { key($0) < key($1) }
  }
}

extension RunResults {
  /// Whether the two are the sides of one gate, whose samples pair up.
  package func tookTurns(with other: RunResults) -> Bool {
    settings.pairing != nil && settings.pairing == other.settings.pairing
  }
}
