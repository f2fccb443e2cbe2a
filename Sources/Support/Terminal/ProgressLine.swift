import Foundation
import Platform
import TextFormatting

/// Shows how far a command is: a bar on a terminal, and elsewhere a line whenever the subject changes.
package final class ProgressLine {
  private static let barLength: Int = 20

  private let isTerminal: Bool = isatty(STDERR_FILENO) == 1
  private let start: Int = now()
  private var lastSubject: String?

  package init() {}

  /// `fraction` is the share of the whole command that is done.
  package func show(_ fraction: Double, subject: String, activity: String) {
    let done: Double = min(max(fraction, 0), 1)
    let left: String =
      done > 0.02 ? ", about \(Int((seconds(since: start) * (1 - done) / done).rounded(.up))) s left" : ""
    if isTerminal {
      let filled: Int = Int(done * Double(Self.barLength))
      let bar: String =
        String(repeating: "█", count: filled) + String(repeating: "░", count: Self.barLength - filled)
      Console.note(
        "\r\u{1B}[K\(bar) \("\(subject): \(activity)".printable.prefix(36))\(left)", terminator: "")
    } else if subject != lastSubject {
      Console.note("\(subject.printable) (\(Int(done * 100))% done\(left))")
    }
    lastSubject = subject
  }

  package func clear() {
    if isTerminal, lastSubject != nil { Console.note("\r\u{1B}[K", terminator: "") }
  }
}
