import BenchPlatform
import BenchResults
import BenchWorker
import LayoutEngine

/// The scenes, engines and settings of one command.
package struct Suite {
  package var scenes: [SceneChoice]
  package var options: RunOptions
  private let choseThreads: Bool
  private let chosePhases: Bool
  /// Whether feeds scroll although the user did not ask for it.
  private var scrollsFeeds: Bool = false

  /// `choseThreads` and `chosePhases` say whether the user named them. Defaults are narrowed to suit each scene.
  package init(scenes: [SceneChoice], options: RunOptions, choseThreads: Bool, chosePhases: Bool) {
    self.scenes = scenes
    self.options = options
    self.choseThreads = choseThreads
    self.chosePhases = chosePhases
  }

  /// The same suite with a further text measurer. Real text takes far longer, so unless the user chose otherwise it
  /// gets one thread, and of the later steps only motions and a feed's scroll, which show whether frames drop.
  package func measuring(with text: TextChoice) -> Suite {
    var suite: Suite = self
    suite.options.text = text
    (suite.options.settings.textSystem, suite.options.settings.textSummary) = (text.name, text.summary)
    // Their frames hold for the first measurer only.
    (suite.options.referees.browser, suite.options.referees.framesFile) = (nil, nil)
    if !choseThreads { suite.options.settings.threads = [1] }
    guard !chosePhases else { return suite }
    suite.scrollsFeeds = true
    suite.options.settings.phases = Phase.allCases.filter {
      $0 == .scroll
        || options.settings.phases.contains($0) && ![.resize, .revisit, .edit, .rebind].contains($0)
    }
    return suite
  }

  /// Makes a scene, and the script that every engine follows on it. `progress` gets the share that is done.
  package func plan(for choice: SceneChoice, progress: (Double) -> Void = { _ in }) throws -> IterationPlan {
    try choice.plan(
      for: options.settings.phases.filter {
        chosePhases || choice.defaultPhases.contains($0)
          || $0 == .scroll && scrollsFeeds && choice.emptyResult.suite == "feeds"
      },
      seed: options.settings.seed, progress: progress)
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
    var own: RunOptions = options.narrowed(to: choice)
    // A cell is never split, so more threads than cells would only wait.
    if !choseThreads { own.settings.threads.removeAll { $0 > plan.script.slotCount } }
    return try SceneRun(choice.emptyResult, plan: plan, options: own) { progress(0.5 + $0 / 2) }
  }
}
