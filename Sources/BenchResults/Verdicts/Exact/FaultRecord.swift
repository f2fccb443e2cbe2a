/// A case that crashed or hung. A head that fails in the same way has a known failure.
struct FaultRecord: Codable, Equatable, Sendable {
  let scene: String
  let engine: String
  let threads: Int
  let status: Status

  /// `nil` for a case that ran to its end.
  init?(_ result: CaseResult, scene: String) {
    guard result.status == .crashed || result.status == .timeout else { return nil }
    self.scene = scene
    self.engine = result.engine
    self.threads = result.threads
    self.status = result.status
  }

  var name: CaseName { CaseName(scene: scene, engine: engine, threads: threads) }
}
