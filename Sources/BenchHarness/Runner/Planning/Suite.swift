import BenchPlatform
import LayoutEngine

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

  /// Makes a scene, and the script that every engine follows on it. `progress` gets the share that is done.
  package func plan(for choice: SceneChoice, progress: (Double) -> Void = { _ in }) throws -> IterationPlan {
    let scene: Scene = try choice.makeScene { progress($0 / 2) }
    let width: Float = choice.width(of: scene)
    return IterationPlan(
      scene: consume scene, width: width,
      phases: options.settings.phases.filter { chosePhases || choice.defaultPhases.contains($0) },
      seed: options.settings.seed, motions: choice.motions, progress: { progress(0.5 + $0 / 2) })
  }

  /// Refuses the suite if any scene is past a limit, so that the user does not find out after hours.
  package func checkLimits() throws {
    // The first scene is made before anything is measured anyway.
    for choice in scenes.dropFirst() { try choice.checkLimits() }
  }

  /// A scene that is ready to be checked and timed. `progress` gets the share that is done.
  package func prepare(_ choice: SceneChoice, progress: (Double) -> Void) throws -> SceneRun {
    let plan: IterationPlan = try plan(for: choice) { progress($0 / 2) }
    Jemalloc.returnFreeMemory()
    var own: RunOptions = options
    // A cell is never split, so more threads than cells would only wait.
    if !choseThreads { own.settings.threads.removeAll { $0 > plan.script.slotCount } }
    return try SceneRun(choice.emptyResult, plan: plan, options: own) { progress(0.5 + $0 / 2) }
  }
}
