extension RunResults {
  /// This run's scene that is the same work as a scene of another run.
  package func scene(like other: SceneResult) -> SceneResult? {
    scenes.first { $0.title == other.title && $0.digest == other.digest && $0.width == other.width }
  }

  /// Whether a phase's clock covered the same work in both runs.
  package func timesTheSame(_ phase: Phase, as other: RunResults) -> Bool {
    settings.measuringMethod.times(phase, asDoes: other.settings.measuringMethod)
  }
}

extension CaseResult {
  /// The time, unless the frames are known to be wrong.
  package func usableTime(of phase: Phase) -> Estimate? {
    status == .ok || status == .unchecked ? time(of: phase) : nil
  }
}
