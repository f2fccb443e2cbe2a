import BenchResults
import BenchWorker

/// What to run on every scene.
package struct RunOptions {
  package var engines: [RegisteredEngine]
  package var settings: Settings
  package var text: TextChoice = .fixed
  package var referees: Referees = Referees()
  /// The seconds that one iteration may take, instead of a limit that grows with the scene.
  package var timeout: Double?

  package init(engines: [RegisteredEngine], settings: Settings) {
    self.engines = engines
    self.settings = settings
  }

  /// These options with only the engines that have a case on a scene.
  func narrowed(to choice: SceneChoice) -> RunOptions {
    var own: RunOptions = self
    own.engines.removeAll { !$0.takesPart(in: choice.benchmark) }
    return own
  }

  func mayTime(_ candidate: Case) -> Bool {
    candidate.frames != nil
      && (candidate.result.status != .differs || settings.allowsMismatch || candidate.engine.isBundledPeer)
  }
}
