import BenchHarness
import BenchResults
import BenchSupport
import Foundation
import LayoutEngine

/// `gate --base`: lets this build and another take turns, and compares their frames, counts and times.
struct PairedGate {
  static let instructions: Option = Option("instructions", help: "With --base, count instructions too")
  static let countsOnly: Option = Option(
    "counts-only",
    help: "With --base, read no clock: compare frames, counts and instructions, as on a noisy runner")
  static let save: Option = Option(
    "save", "FOLDER", help: "With --base, keep both sides' results as base.json and head.json")

  /// What the value of `--base` names.
  private enum Base {
    case library(String)
    case executable(String)
    case revision(Revision, of: Project)
  }

  private let word: String
  private let arguments: Arguments

  init(base word: String, _ arguments: Arguments) {
    self.word = word
    self.arguments = arguments
  }

  func run(builtIn: [any Engine]) throws -> Comparison {
    let isTimed: Bool = !arguments.has(Self.countsOnly)
    var policy: Policy = try Policy(arguments, unnamed: isTimed ? [.time] : Quantity.counts)
    let budget: Double? = try arguments.gateBudget()
    let paths: [String] = arguments.value(of: Self.save).map { ["\($0)/base.json", "\($0)/head.json"] } ?? []
    try paths.forEach(AtomicFile.checkWritable)
    let mayCount: Bool = !arguments.has(.noInstructions)
    let countsAll: Bool = arguments.has(Self.instructions) || !isTimed && mayCount
    guard try !countsAll || Callgrind() != nil else {
      throw UserError(
        "counting instructions needs valgrind. On Debian or Ubuntu, run: sudo apt-get install valgrind")
    }
    if !countsAll { policy.judgeInstructionsAsTime() }
    // The suite loads the head's plugins, so they are built first.
    if arguments.has(.build), case .revision(_, let project) = try findBase() { try project.buildHead() }
    var suite: Suite = try Suite(gating: arguments, builtIn: builtIn)
    try suite.keepShard(arguments)
    let chosen: Base = try findBase()
    let base: Build = try build(chosen, head: &suite.options.engines)
    if ![.scene, .suite].contains(where: arguments.has) { suite.addBenchmarks(onlyIn: base) }

    var gate: GateRun = GateRun(
      suite: suite, base: base, policy: policy, callgrind: countsAll ? try Callgrind() : nil, budget: budget)
    gate.isTimed = isTimed
    if isTimed, mayCount, !arguments.has(GateOutput.strict) { gate.tieBreaker = try Callgrind() }
    if case .revision(let revision, let project) = chosen {
      gate.changes = project.repository.changes(from: revision)
    }
    let sides: (base: RunResults, head: RunResults) = try gate.measure()
    for (path, results) in zip(paths, [sides.base, sides.head]) {
      try AtomicFile.write(ResultsFile.data(for: results), to: path)
    }
    var comparison: Comparison = Comparison(
      base: sides.base, named: base.name, head: sides.head, policy: policy)
    comparison.warnings += base.warnings
    if comparison.count(of: .inconclusive) > 0, gate.tieBreaker == nil, mayCount,
      !arguments.has(GateOutput.strict)
    {
      comparison.warnings.append("With valgrind installed, instructions would decide the inconclusive cases.")
    }
    try gate.addCauses(to: &comparison, countingInstructions: mayCount)
    return comparison
  }

  /// A git ref wins over an executable of the same name.
  private func findBase() throws -> Base {
    let file: URL = URL(fileURLWithPath: word)
    let isFile: Bool = FileLocation(word).type == .typeRegular && !arguments.has(.build)
    if isFile, file.lastPathComponent.split(separator: ".").dropFirst().contains("so") {
      return .library(file.path)
    }
    do {
      let project: Project = try Project(arguments)
      return .revision(try project.repository.revision(word), of: project)
    } catch let missing as MissingBase {
      guard !isFile else { return .executable(file.path) }
      throw missing.cause.contains(word)
        ? missing : MissingBase("'\(word)' is not a file, and \(missing.cause)")
    }
  }

  private func build(_ base: Base, head: inout [RegisteredEngine]) throws -> Build {
    var build: Build
    switch base {
    case .library(let path):
      let libraries: [String: String] = head.compactMap(\.plugin).reduce(into: [:]) { $0[$1] = path }
      guard !libraries.isEmpty else {
        throw UserError("--base \(word) is a plugin, so name its new build too: --plugin LIBRARY.")
      }
      build = try Build(named: word, libraries: libraries, head: &head)
    case .executable(let path):
      try StaleExecutable.replace(ifRunning: head)
      build = try Build(named: word, executable: path, head: head)
    case .revision(let revision, let project):
      if !arguments.has(.build) { try StaleExecutable.replace(ifRunning: head, project: project) }
      build = try Build(
        BuildFolder(project).build(revision), libraries: arguments.plugins.map(\.path).filter(project.builds),
        head: &head)
    }
    if arguments.has(.engine) { build.keepEngines(namedLike: head) }
    return build
  }
}
