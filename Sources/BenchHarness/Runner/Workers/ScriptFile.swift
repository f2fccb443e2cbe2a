import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

/// A script in a scratch file, from which workers of any build can start.
final class ScriptFile {
  /// The script as the scene gives it.
  let plan: IterationPlan
  /// How the script in the file differs from the plan's.
  let adaptation: Adaptation
  /// The way back from the frames of a translation to flexbox.
  let mapping: FrameMapping?
  /// Of the script in the file.
  let offsets: FrameOffsets
  /// What an engine needs to run the script in the file.
  let features: Set<Feature>
  let digest: String
  let path: String
  /// Held so that the folder outlasts every user of the file.
  let folder: ScratchFolder
  /// Of the script in the file.
  private let steps: [Script.Step]

  /// `progress` gets the share that is done.
  init(
    _ plan: IterationPlan, adaptation: Adaptation = Adaptation(), in folder: ScratchFolder,
    progress: (Double) -> Void = { _ in }
  ) throws {
    let adapting: Double = adaptation.translatesToFlexbox ? 0.75 : 0
    let (script, mapping): (Script, FrameMapping?) = try adaptation.apply(to: plan.script) {
      try Interruption.check()
      progress(adapting * $0)
    }
    let hasViewportHeight: Bool = script.steps.contains { step in
      step.viewport.height != nil || step.runs.contains { $0.viewport.height != nil }
    }
    self.plan = plan
    self.adaptation = adaptation
    self.mapping = mapping
    self.steps = script.steps
    self.offsets = FrameOffsets(script)
    self.features =
      plan.benchmark.map { [.benchmark($0.name)] }
      ?? script.features.union(hasViewportHeight ? [.viewportHeight] : [])
    self.path = folder.newFile("script")
    self.folder = folder
    let file: ScratchFile = try ScratchFile(creating: path)
    var (digest, length): (Digest, Int) = (Digest(), 0)
    try script.write { piece, done in
      try Interruption.check()
      try file.write(piece, at: length)
      digest.add(bytes: piece)
      length += piece.count
      progress(adapting + (1 - adapting) * done)
    }
    self.digest = digest.text
  }

  /// The names of the features that the script needs and an engine does not name, sorted.
  func features(lackedBy engine: EngineRecord) -> [String] {
    features.lacked(by: engine.namedFeatures).map(\.rawValue).sorted()
  }

  /// Whether an engine gets whole new cells in a phase, in place of the edits that the scene asks for.
  func rebuildsCells(in phase: Phase, for engine: EngineRecord) -> Bool {
    func lacks(_ feature: Feature?) -> Bool {
      feature.map { !engine.features.contains($0.rawValue) } ?? false
    }
    guard phase != .scroll else { return lacks(.rebind) }
    if phase == .replay, let replay = plan.script.replay {
      let features: Set<Feature> = engine.namedFeatures
      return replay.steps.indices.contains { replay.replacesCell(inStep: $0, for: features) }
    }
    return plan.stepPhases.indices.contains { step in
      let edits: [Edit] = steps[step].edits
      let replacesByItself: Bool = plan.script.steps[step].edits.contains { $0.change == .replace }
      return plan.stepPhases[step] == phase
        && edits.contains { lacks($0.feature) || $0.change == .replace && !replacesByItself }
    }
  }
}

extension EngineRecord {
  var namedFeatures: Set<Feature> { Set(features.map(Feature.init)) }
}
