import BenchSupport

/// Shows how far a command is. A terminal gets a bar. A log gets a line when the subject changes, and another
/// every few seconds while one subject lasts.
package final class ProgressLine {
  private static let barLength: Int = 20
  private static let secondsBetweenLines: Double = 5

  private let isTerminal: Bool = ThisProcess.printsErrorsToTerminal
  private let start: Int = now()
  private var lastSubject: String?
  private var lastLineTime: Int = now()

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
    } else if subject != lastSubject || seconds(since: lastLineTime) >= Self.secondsBetweenLines {
      let heading: String = subject == lastSubject ? "\(subject): \(activity)" : subject
      Console.note("\(heading.printable) (\(Int(done * 100))% done\(left))")
      lastLineTime = now()
    }
    lastSubject = subject
  }

  package func clear() {
    if isTerminal, lastSubject != nil { Console.note("\r\u{1B}[K", terminator: "") }
  }
}
