import Basics

/// What is wrong at one place of a file. The place grows as the error passes up through the readers.
package struct Fault: Error {
  package let problem: String
  /// Innermost first, each as it is written in a place: `.width`, `[3]`.
  private var steps: [String] = []

  package init(_ problem: String) { self.problem = problem }

  package static func unknown(_ what: String, _ word: String, known: [String]) -> Fault {
    Fault(UserError.unknown(what, word, known: known).description)
  }

  package func under(key: String) -> Fault { under(step: ".\(key.prefix(80))") }

  package func under(index: Int) -> Fault { under(step: "[\(index)]") }

  /// The message for the user. The middle of a very deep place is left out.
  func userError(file: String) -> UserError {
    var shown: [String] = steps.reversed()
    if shown.count > 40 { shown.replaceSubrange(10..<shown.count - 10, with: [" … "]) }
    let place: Substring = shown.joined().drop { $0 == "." }
    return UserError(place.isEmpty ? "\(file): \(problem)" : "\(file): \(place): \(problem)")
  }

  private func under(step: String) -> Fault {
    var fault: Fault = self
    fault.steps.append(step)
    return fault
  }
}
