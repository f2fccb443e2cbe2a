import BenchSupport
import Foundation

/// The most that a count may be, whatever the base had, as in `flex/social/edit/allocations=0`.
package struct Limit: Sendable {
  private static let wildcard: String = "*"

  let text: String
  private let engine: String
  private let scene: String
  private let phase: Phase
  private let quantity: Quantity
  private let most: Int

  package init(_ text: String) throws {
    let sign: String.Index = text.lastIndex(of: "=") ?? text.startIndex
    let parts: [String] = text[..<sign].split(separator: "/", omittingEmptySubsequences: false).map {
      $0.trimmingCharacters(in: .whitespaces).lowercased()
    }
    let digits: String = text[sign...].dropFirst().filter { !"_ ".contains($0) }
    guard parts.count >= 4, let most = Int(digits), most >= 0 else {
      throw UserError(
        "--limit takes ENGINE/SCENE/PHASE/METRIC=COUNT, such as 'flex/*/edit/allocations=0', not '\(text)'.")
    }
    guard let phase = Phase(rawValue: parts[parts.count - 2]) else {
      throw UserError.unknown("phase", parts[parts.count - 2], known: Phase.allCases.map(\.rawValue))
    }
    self.text = text
    self.engine = parts[0]
    self.scene = parts.dropFirst().dropLast(2).joined(separator: "/")
    self.quantity = try Quantity(named: parts[parts.count - 1], among: Quantity.counts)
    self.phase = phase == .total ? quantity.metric?.scope.endedPhase ?? phase : phase
    self.most = most
  }

  /// The count that this limits, or `nil` if it does not name the case or the case lacks that count.
  func count(in record: CaseRecord) -> Int? {
    guard [Self.wildcard, record.engine.lowercased()].contains(engine),
      [Self.wildcard, record.scene.lowercased()].contains(scene)
    else { return nil }
    return record.count(of: quantity, in: phase)
  }

  func excess(in record: CaseRecord) -> Change? {
    guard let count = count(in: record), count > most else { return nil }
    return Change(
      quantity: quantity, phase: phase, verdict: .regressed, base: Double(most), head: Double(count),
      isLimit: true)
  }
}
