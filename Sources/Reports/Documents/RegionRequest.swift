import Basics
import Results

/// What a marker asks for, as in `chart ranking-social phase=layout folder=images`.
struct RegionRequest {
  enum Part: String, CaseIterable {
    case summary, times, winners, support, notes, machine, scene, chart
  }

  let part: Part
  /// Which scene or chart.
  let subject: String
  private(set) var phase: Phase?
  /// Where charts are kept, from the document's own folder.
  private(set) var folder: String = "charts"

  init(_ text: String) throws {
    var words: [String] = []
    for word in text.split(whereSeparator: \.isWhitespace) {
      if word.hasPrefix("phase=") {
        phase = try Phase(named: String(word.dropFirst("phase=".count)))
      } else if word.hasPrefix("folder=") {
        folder = String(word.dropFirst("folder=".count))
      } else {
        words.append(String(word))
      }
    }
    guard let part = words.first.flatMap(Part.init) else {
      throw UserError.unknown("region", words.first ?? "", known: Part.allCases.map(\.rawValue))
    }
    self.part = part
    subject = words.dropFirst().joined(separator: " ")
    let takesSubject: Bool = part == .scene || part == .chart
    if takesSubject, subject.isEmpty { throw UserError("'\(part)' needs a name after it.") }
    if !takesSubject, !subject.isEmpty {
      throw UserError("'\(part)' takes only phase=PHASE, not '\(subject)'.")
    }
    if folder.isEmpty || folder.hasPrefix("/") {
      throw UserError("folder= needs a path from the document's own folder, such as folder=docs/charts.")
    }
  }
}

extension Phase {
  fileprivate init(named name: String) throws {
    guard let phase = Phase(rawValue: name) else {
      throw UserError.unknown("phase", name, known: Phase.allCases.map(\.rawValue))
    }
    self = phase
  }
}

extension RunResults {
  /// Refuses a phase that would give a report of nothing.
  package func requireTimes(of phase: Phase?) throws {
    guard let phase, !timedPhases.contains(phase) else { return }
    let timed: String = timedPhases.isEmpty ? "none" : timedPhases.map(\.rawValue).joined(separator: ", ")
    throw UserError("the results have no times for '\(phase)'. The phases that were timed: \(timed).")
  }
}
