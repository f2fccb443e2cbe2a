import BenchHarness
import BenchResults
import Foundation
import LayoutEngine

/// `gate --baseline`: compares this build's frames and counts with a file.
struct ExactGate {
  /// The options that a baseline records. `--plugin` is not among them, since a file of figures should load no code.
  static let recordedOptions: [Option] = Suite.selectionOptions.filter {
    ![.plugin, .timeout, .allowDebug].contains($0)
  }
  /// These options can select a part of the baseline. The others ask for different work.
  private static let narrowingOptions: [Option] = [.scene, .suite, .engine, .threads, .phase]

  private let path: String
  private let baseline: Baseline
  /// The baseline's options, with their paths as a command takes them.
  private let recorded: [String: [String]]
  private let given: Arguments

  init(path: String, _ arguments: Arguments) throws {
    guard FileManager.default.fileExists(atPath: path) else {
      throw MissingBase(
        "The baseline \(path) is missing. To write it, run: \(Self.command(writing: path, arguments))")
    }
    self.path = path
    self.baseline = try Baseline.read(path: path)
    self.recorded = RecordedPaths(baseline: path).restored(baseline.options)
    self.given = arguments
  }

  func run(builtIn: [any Engine]) throws -> Comparison {
    let chosen: Arguments = inheriting(Self.recordedOptions.filter(isInherited), into: given)
    let policy: Policy = try Policy(chosen, unnamed: Quantity.counts)
    // Other phases make another script, whose counts would not compare. So where `--phase` names some of the
    // baseline's phases, all of those are run and only the named ones are judged.
    let whole: Arguments = inheriting([.phase], into: chosen)
    let recordedPhases: [Phase] = try Policy(whole).phases ?? Phase.standard
    let measured: Arguments = (policy.phases ?? []).allSatisfy(recordedPhases.contains) ? whole : chosen
    var suite: Suite = try Suite(gating: measured, builtIn: builtIn)

    var part: Baseline = baseline
    part.removeCases { isLeftOut($0, of: suite) }
    var renewed: Arguments = part == baseline ? measured : inheriting(Self.narrowingOptions, into: measured)
    renewed = renewed.replacing(.noInstructions, with: baseline.instructionCounter == nil ? [""] : nil)
    let refresh: String = Self.command(writing: path, renewed)
    let titles: [String] = suite.scenes.map(\.title)
    try suite.keepShard(given)
    let otherShards: Set<String> = Set(titles).subtracting(suite.scenes.map(\.title))
    part.removeCases { otherShards.contains($0.scene) }
    try StaleExecutable.replace(ifRunning: suite.options.engines)
    var gate: GateRun = GateRun(suite: suite, policy: policy, callgrind: try callgrind(refresh: refresh))
    gate.baseline = part
    var comparison: Comparison = Comparison(
      baseline: part, named: path, head: try gate.measure().head, policy: policy, refresh: refresh)
    try gate.addCauses(to: &comparison, countingInstructions: !given.has(.noInstructions))
    return comparison
  }

  /// An option that is not given is as in the baseline, unless it belongs to scenes that the user has replaced.
  private func isInherited(_ option: Option) -> Bool {
    let naming: [Option] = [.scene, .suite]
    let replacesScenes: Bool =
      naming.contains(where: given.has)
      && naming.contains { given.values(of: $0) != recorded[$0.name] ?? [] }
    return !given.has(option) && !(replacesScenes && (naming + [.select, .depth, .frames]).contains(option))
  }

  private func inheriting(_ options: [Option], into arguments: Arguments) -> Arguments {
    options.reduce(arguments) { $0.replacing($1, with: recorded[$1.name]) }
  }

  /// A case that the user did not ask for has not vanished.
  private func isLeftOut(_ name: CaseName, of suite: Suite) -> Bool {
    [.scene, .suite, .cells, .depth].contains(where: given.has)
      && !suite.scenes.contains { $0.title == name.scene }
      || given.has(.engine) && !suite.options.engines.contains { $0.record.name == name.engine }
      || given.has(.threads) && !suite.options.settings.threads.contains(name.threads)
  }

  private func callgrind(refresh: String) throws -> Callgrind? {
    guard let recorded = baseline.instructionCounter, !given.has(.noInstructions) else { return nil }
    let callgrind: Callgrind? = try Callgrind()
    guard callgrind?.description == recorded else {
      throw MissingBase(
        "The baseline does not apply: its instructions were counted by \(recorded), and here there is "
          + "\(callgrind?.description ?? "no valgrind"). Pass --no-instructions or, to refresh it, run: \(refresh)"
      )
    }
    return callgrind
  }

  private static func command(writing path: String, _ arguments: Arguments) -> String {
    let words: [String] =
      [CommandLine.arguments[0], "baseline", "--output", path]
      + arguments.words(of: Suite.selectionOptions + [.noInstructions])
    return words.shellCommand
  }
}
