import LayoutScene

/// The scenes, engines and settings of one command.
package struct Suite {
  package var scenes: [SceneChoice]
  package var options: RunOptions
  private let choseThreads: Bool
  private let chosePhases: Bool

  /// `choseThreads` and `chosePhases` say whether the user named them. Defaults are narrowed to suit each scene.
  package init(scenes: [SceneChoice], options: RunOptions, choseThreads: Bool, chosePhases: Bool) {
    self.scenes = scenes
    self.options = options
    self.choseThreads = choseThreads
    self.chosePhases = chosePhases
  }

  /// Makes a scene and the iteration that engines lead on it.
  package func plan(for choice: SceneChoice) throws -> IterationPlan {
    let scene: Scene = try choice.makeScene()
    let width: Float = choice.width(of: scene)
    return IterationPlan(
      scene: consume scene, width: width,
      phases: options.settings.phases.filter { chosePhases || choice.defaultPhases.contains($0) },
      seed: options.settings.seed, motions: choice.motions)
  }

  /// A scene that is ready to be checked and timed.
  package func prepare(_ choice: SceneChoice) throws -> SceneRun {
    let plan: IterationPlan = try plan(for: choice)
    var own: RunOptions = options
    // A cell is never split, so more threads than cells would only wait.
    if !choseThreads { own.settings.threads.removeAll { $0 > plan.script.slotCount } }
    return try SceneRun(choice.emptyResult, plan: plan, options: own)
  }
}
