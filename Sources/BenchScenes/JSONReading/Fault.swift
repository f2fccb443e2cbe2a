import BenchSupport

/// What is wrong at one place of a file. Each reader that the fault passes through adds its key or index to the place.
@usableFromInline package struct Fault: Error {
  let problem: String
  /// The parts of the place, such as `.width` and `[3]`, with the innermost first.
  private var steps: [String] = []

  package init(_ problem: String) { self.problem = problem }

  package static func unknown(_ what: String, _ word: String, known: [String]) -> Fault {
    Fault(UserError.unknown(what, word, known: known).description)
  }

  @usableFromInline package func under(key: String) -> Fault { under(step: ".\(key.prefix(80))") }

  package func under(index: Int) -> Fault { under(step: "[\(index)]") }

  /// The message for the user. The middle of a very deep place is left out.
  func message(file: String) -> String {
    var shown: [String] = steps.reversed()
    if shown.count > 40 { shown.replaceSubrange(10..<shown.count - 10, with: [" … "]) }
    let place: Substring = shown.joined().drop { $0 == "." }
    return place.isEmpty ? "\(file): \(problem)" : "\(file): \(place): \(problem)"
  }

  private func under(step: String) -> Fault {
    var fault: Fault = self
    fault.steps.append(step)
    return fault
  }
}
