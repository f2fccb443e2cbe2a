import BenchHarness
import BenchResults
import Foundation
import LayoutEngine

extension Option {
  static let threshold: Option = Option(
    "threshold", "3%,METRIC=1%",
    help: "How much each may grow: "
      + Quantity.allCases.map { "\($0.rawValue) (\(String(format: "%g", 100 * $0.defaultThreshold))%)" }
      .joined(separator: ", ")
  )
  static let limit: Option = Option(
    "limit", "ENGINE/SCENE/PHASE/METRIC=N", help: "The most that a count may be; * is any engine or scene")
  static let gateBudget: Option = Option(
    "budget", "SECONDS",
    help: "How long to time for (default: 6.5, plus 3 a case); a likely regression gets longer")
  static let build: Option = Option(
    "build", "COMMAND", help: "The shell command that builds --plugin, at any commit of this repository")
  static let acceptFrames: Option = Option(
    "accept-frames", help: "Pass frames that differ from the base's where no referee says which are right")
  static let noInstructions: Option = Option(
    "no-instructions", help: "Leave out instruction counts, which need valgrind and differ between processors"
  )
}

extension Policy {
  /// A threshold without a metric's name is for the `unnamed` quantities.
  init(_ arguments: Arguments, unnamed: [Quantity] = [.time]) throws {
    self.init()
    for text in arguments.values(of: .threshold) { try setThresholds(text, unnamed: unnamed) }
    acceptsFrames = arguments.has(.acceptFrames)
    isStrict = arguments.has(GateOutput.strict)
    limits = try arguments.values(of: .limit).map(Limit.init)
    phases = try arguments.list(of: .phase)?.map { try Phase.allCases.named($0, as: "phase", by: \.rawValue) }
  }
}

extension Project {
  /// The project that `--build` describes, or else this executable's Swift package.
  init(_ arguments: Arguments) throws {
    if let command = arguments.value(of: .build) {
      try self.init(command: command, plugins: arguments.plugins.map(\.path))
    } else {
      try self.init()
    }
  }
}

extension Suite {
  /// The options of a gate's suite. Time at several threads is twice as noisy, so it has to be asked for.
  static let gateOptions: [Option] = selectionOptions.map {
    $0 == .threads ? Option($0.name, $0.value, help: "The thread counts (default: 1)") : $0
  }

  init(gating arguments: Arguments, builtIn: [any Engine]) throws {
    try self.init(arguments, builtIn: builtIn, defaultThreads: [1])
    guard ![.scene, .suite].contains(where: arguments.has) else { return }
    let first: SceneChoice = scenes[0]
    guard case .generator = first.source else { return }
    scenes += try SceneChoice.cssDefaults(like: first)
  }
}

extension Arguments {
  func gateBudget() throws -> Double? { try positiveNumber(of: .gateBudget, upTo: 86_400, unit: "s") }

  /// The values of those of `options` that were given, by name.
  func values(ofEach options: [Option]) -> [String: [String]] {
    options.filter(has).reduce(into: [:]) { $0[$1.name] = values(of: $1) }
  }

  /// Those of `options` that were given, as they could be typed again.
  func words(of options: [Option]) -> [String] {
    options.flatMap { option in
      values(of: option).flatMap { ["--\(option.name)"] + (option.value == nil ? [] : [$0]) }
    }
  }
}
