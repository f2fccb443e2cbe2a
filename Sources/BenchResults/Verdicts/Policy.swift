import BenchSupport
import Foundation

/// The thresholds, limits and phases by which a gate judges.
package struct Policy: Sendable {
  /// The share by which a quantity may grow, where the user gave one.
  private var thresholds: [Quantity: Double] = [:]
  package var limits: [Limit] = []
  /// The phases that the user named, if any.
  package var phases: [Phase]?

  /// Whether frames that no referee covers may differ from the base's.
  package var acceptsFrames: Bool = false

  /// Whether a time that the clock leaves unclear stays so, whatever the instructions say.
  package var isStrict: Bool = false

  package init() {}

  /// The policy that a gate saved with its results.
  package init(_ saved: Settings.Gate) {
    for quantity in Quantity.allCases { thresholds[quantity] = saved.thresholds[quantity.rawValue] }
    limits = saved.limits.compactMap { try? Limit($0) }
    phases = saved.phases
  }

  package var saved: Settings.Gate {
    Settings.Gate(
      thresholds: Quantity.allCases.reduce(into: [:]) { $0[$1.rawValue] = threshold(of: $1) },
      limits: limits.map(\.text), phases: phases)
  }

  mutating func setThreshold(of quantity: Quantity, to share: Double) { thresholds[quantity] = share }

  /// Holds instructions to the threshold for time, unless they were given their own. That is for
  /// a gate which counts them only where the clock cannot decide.
  package mutating func judgeInstructionsAsTime() {
    guard let instructions = Quantity(.instructions) else { return }
    thresholds[instructions] = thresholds[instructions] ?? threshold(of: .time)
  }

  package func threshold(of quantity: Quantity) -> Double {
    thresholds[quantity] ?? quantity.defaultThreshold
  }

  /// By how much a count may change before that is reported.
  func allowance(for quantity: Quantity, of count: Int) -> Double {
    max(Double(count) * threshold(of: quantity), Double(quantity.metric?.gate?.slack ?? 0))
  }

  /// Reads a list such as `5%,allocations=1%`. A percentage without a name is for the `unnamed` quantities.
  package mutating func setThresholds(_ text: String, unnamed: [Quantity]) throws {
    let items: [[String]] = text.split(separator: ",", omittingEmptySubsequences: false).map { item in
      item.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map {
        $0.trimmingCharacters(in: .whitespaces)
      }
    }
    guard items.count(where: { $0.count == 1 }) <= 1 else {
      throw UserError("--threshold '\(text)' has two values without a name. Write 2.5% or 3%,allocations=1%.")
    }
    for item in items.sorted(by: { $0.count < $1.count }) {
      let share: Double = try Self.share(item[item.count - 1], of: "--threshold")
      for quantity in item.count == 1 ? unnamed : [try Quantity(named: item[0])] {
        thresholds[quantity] = share
      }
    }
    guard threshold(of: .time) > 0 else {
      throw UserError("no number of samples can show that time grew by 0%. Give --threshold 1% or so.")
    }
  }

  /// Reads a percentage. The % sign is needed below 1, where 0.5 could also mean a half.
  package static func share(_ text: String, of option: String) throws -> Double {
    let hasSign: Bool = text.hasSuffix("%")
    guard let percent = Double(text.dropLast(hasSign ? 1 : 0).trimmingCharacters(in: .whitespaces)),
      (0...10_000).contains(percent), hasSign || percent == 0 || percent >= 1
    else {
      throw UserError(
        "\(option) takes a percentage from 0% to the limit of 10000%, such as 0.5%, not '\(text)'.")
    }
    return percent / 100
  }

  /// The phases whose time is judged. Unless they are named, the parts of `total` are not: work may move
  /// between them.
  func timedPhases(among measured: [Phase]) -> [Phase] {
    measured.filter {
      phases?.contains($0) ?? !(measured.contains(.total) && Phase.partsOfTotal.contains($0))
    }
  }

  /// Whether the counts of a phase are judged.
  func counts(_ phase: Phase) -> Bool {
    phases.map { $0.contains(phase) || $0.contains(.total) && Phase.partsOfTotal.contains(phase) } ?? true
  }
}
