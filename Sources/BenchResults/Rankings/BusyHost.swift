extension CaseResult {
  /// The `unrankedReason` of a case whose samples other programs kept interrupting.
  package static let busyHostReason: String = "the host was busy: other programs kept interrupting its passes"

  package var metBusyHost: Bool { unrankedReason == Self.busyHostReason }
}
