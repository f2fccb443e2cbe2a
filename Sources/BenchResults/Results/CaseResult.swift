/// How a case ended. Only `ok` is ranked.
package enum Status: String, Codable, CaseIterable, Sendable {
  case ok, unchecked, unsupported, differs, crashed, timeout
}

/// Who turned a scene's core cells into the model that an engine lays out.
package enum Translator: String, Codable, Sendable {
  /// The engine's own adapter, on the `build` clock.
  case engine
  /// The harness, which gave the engine flexbox cells, outside the clocks.
  case harness
}

/// One engine on one scene at one thread count.
package struct CaseResult: Equatable, Sendable {
  package var engine: String
  package var threads: Int
  package var status: Status
  /// Why the status is not `ok`, as a sentence.
  package var detail: String?
  package var mismatch: Mismatch?
  /// Whether the wrong frames are those of a peer that the run added by itself. They fail no command.
  package var isMismatchExcused: Bool = false
  /// A digest of the frames after every step.
  package var framesDigest: String?
  /// `nil` for a scene of flexbox cells, which needs no translation, and in files of the first release.
  package var translatedBy: Translator?
  /// Why no phase of this case is ranked although its frames are right, as a clause: "it remembers …".
  package var unrankedReason: String?
  /// Why the bytes held could not be counted, as a clause, when the cause lies with the engine.
  package var memoryUnavailableReason: String?
  /// The seconds that a gate spent on checking and timing this case, on both sides.
  package var gateSeconds: Double?
  /// The metrics that describe the whole case.
  package var counts: Counts = Counts()
  /// Empty when the case was neither counted nor timed.
  package var phases: [PhaseResult] = []

  package init(engine: String, threads: Int, status: Status) {
    self.engine = engine
    self.threads = threads
    self.status = status
  }

  package subscript(phase: Phase) -> PhaseResult? { phases.first { $0.phase == phase } }

  /// A case can have counts and no times, when its run was stopped between the two.
  package var isTimed: Bool { phases.contains { !$0.processes.isEmpty } }

  /// Whether the engine crashed, hung or gave wrong frames. `excusingMismatch` does not excuse frames that were
  /// right when checked and wrong when timed; such a case has no phases.
  package func isFault(excusingMismatch: Bool = false) -> Bool {
    status == .crashed || status == .timeout
      || status == .differs && (!(excusingMismatch || isMismatchExcused) || phases.isEmpty)
  }

  /// A frames file holds frames for one width only, so an `ok` case can have phases that nothing checked.
  /// A phase whose time cannot be trusted is `unchecked` too; `unrankedReason(of:)` says why.
  package func status(of phase: Phase) -> Status {
    status == .ok && (self[phase]?.isChecked == false || unrankedReason(of: phase) != nil)
      ? .unchecked : status
  }

  /// Why a phase's time is shown but not ranked although its frames are right.
  package func unrankedReason(of phase: Phase) -> String? { unrankedReason ?? self[phase]?.unrankedReason }
}

extension CaseResult: Codable {
  private enum CodingKeys: CodingKey {
    case engine, threads, status, detail, mismatch, framesDigest, translatedBy, unrankedReason
    case memoryUnavailableReason, gateSeconds, isMismatchExcused, phases
  }

  package init(from decoder: any Decoder) throws {
    let container: KeyedDecodingContainer<CodingKeys> = try decoder.container(keyedBy: CodingKeys.self)
    engine = try container.decode(String.self, forKey: .engine)
    threads = try container.decode(Int.self, forKey: .threads)
    status = try container.decode(Status.self, forKey: .status)
    detail = try container.decodeIfPresent(String.self, forKey: .detail)
    mismatch = try container.decodeIfPresent(Mismatch.self, forKey: .mismatch)
    isMismatchExcused = try container.decodeIfPresent(Bool.self, forKey: .isMismatchExcused) ?? false
    framesDigest = try container.decodeIfPresent(String.self, forKey: .framesDigest)
    translatedBy = try container.decodeIfPresent(Translator.self, forKey: .translatedBy)
    unrankedReason = try container.decodeIfPresent(String.self, forKey: .unrankedReason)
    memoryUnavailableReason = try container.decodeIfPresent(String.self, forKey: .memoryUnavailableReason)
    gateSeconds = try container.decodeIfPresent(Double.self, forKey: .gateSeconds)
    phases = try container.decode([PhaseResult].self, forKey: .phases)
    counts = try Counts(from: decoder)
  }

  package func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(engine, forKey: .engine)
    try container.encode(threads, forKey: .threads)
    try container.encode(status, forKey: .status)
    try container.encodeIfPresent(detail, forKey: .detail)
    try container.encodeIfPresent(mismatch, forKey: .mismatch)
    if isMismatchExcused { try container.encode(true, forKey: .isMismatchExcused) }
    try container.encodeIfPresent(framesDigest, forKey: .framesDigest)
    try container.encodeIfPresent(translatedBy, forKey: .translatedBy)
    try container.encodeIfPresent(unrankedReason, forKey: .unrankedReason)
    try container.encodeIfPresent(memoryUnavailableReason, forKey: .memoryUnavailableReason)
    try container.encodeIfPresent(gateSeconds, forKey: .gateSeconds)
    try container.encode(phases, forKey: .phases)
    try counts.encode(to: encoder)
  }
}
