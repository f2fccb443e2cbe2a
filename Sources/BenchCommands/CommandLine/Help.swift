import Foundation

/// The help texts, made from the commands' declarations.
enum Help {
  private static var program: String { ProcessInfo.processInfo.processName }

  static func overview(of commands: [Command]) -> String {
    """
    LayoutBench checks the frames of UI layout engines, then times them.

    Usage: \(program) COMMAND [OPTIONS]

    \(columns(commands.map { ($0.name, $0.summary) } + [("--version", "Print the version")]))

    '\(program) COMMAND --help' lists a command's options.
    """
  }

  static func text(for command: Command) -> String {
    """
    \(command.summary).

    Usage: \(program) \(command.name) \(command.operands.map { $0 + " " } ?? "")[OPTIONS]

    \(columns(command.options.map { ($0.usage, $0.help) } + [("--help", "Print this help")]))

    Example: \(program) \(command.example)
    """
  }

  static func columns(_ rows: [(String, String)]) -> String {
    let width: Int = rows.map(\.0.count).max() ?? 0
    return rows.map { "  " + $0.padding(toLength: width + 2, withPad: " ", startingAt: 0) + $1 }.joined(
      separator: "\n")
  }
}
