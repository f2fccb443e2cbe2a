import LayoutEngine

/// A flag or an option, declared once: parsing and help both come from this.
struct Option: Hashable, Sendable {
  let name: String
  /// What help calls its value; a flag has none.
  let value: String?
  let help: String

  init(_ name: String, _ value: String? = nil, help: String) {
    self.name = name
    self.value = value
    self.help = help
  }

  var usage: String { "--\(name)" + (value.map { " \($0)" } ?? "") }
}

/// A subcommand.
struct Command: Sendable {
  let name: String
  let summary: String
  /// What help calls the words that are not options; without it, there may be none.
  var operands: String?
  let options: [Option]
  /// The words after the program's name.
  let example: String
  let run: @Sendable (Arguments, _ builtIn: [any Engine]) throws -> ExitCode
}

/// How a command ended. The numbers are a contract with users' scripts.
enum ExitCode: Int32 {
  case success = 0
  case badInput = 1
  case regression = 2
  case engineFault = 3
  case nothingCompared = 5
  case inconclusive = 7
  case interrupted = 130

  /// The one to report where several apply.
  static func first(of codes: [ExitCode]) -> ExitCode {
    [.interrupted, .badInput, .engineFault, .regression, .nothingCompared, .inconclusive].first(
      where: codes.contains)
      ?? .success
  }
}
