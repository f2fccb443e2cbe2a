extension Baseline {
  /// What its counts depend on, for a report to name.
  package var circumstances: [String: String] { conditions }
}

extension CaseRecord {
  package func figure(of quantity: Quantity, in phase: Phase) -> Int? { count(of: quantity, in: phase) }
}
