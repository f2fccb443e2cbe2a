import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

/// What the referees say about a script. Every command chooses its referee here: a frames file comes first, then
/// the browser that the user named, then the reference for core cells and Chromium for CSS cells.
struct RightFrames {
  private(set) var expectation: Expectation
  /// Who judges the first layout.
  private(set) var referee: SceneResult.Referee
  /// Who judges the resizes and edits that a frames file does not cover. `nil` without such a file or such steps.
  private(set) var laterReferee: SceneResult.Referee?
  /// Set when the text measurer crashed or hung under the reference. Whatever needs that measurer then fails with it.
  private(set) var textFailure: WorkerFailure?

  /// `progress` gets the share that is done.
  init(
    of script: Script, referees: Referees, text: TextChoice, timeout: Double?,
    progress: (Double) -> Void = { _ in }
  ) throws {
    expectation = Expectation(script: script)
    referee = referees.browser != nil ? .chromium : .reference
    if let file = referees.framesFile {
      for state in script.firstStates {
        expectation.record(file.cells[state.cell % file.cells.count], for: state)
      }
      if !expectation.stepsWithoutAnswer.isEmpty { laterReferee = referee }
      referee = .framesFile
    }
    if let browser = referees.browser { try expectation.ask(browser) }
    do {
      try expectation.ask(
        text.reference(timeout: timeout), about: { !script.scene.isFlexbox(cell: $0) },
        cellsAtOnce: text.plugin == nil ? 1000 : 50_000,
        progress: {
          try Interruption.check()
          progress($0)
        })
    } catch let failure as WorkerFailure {
      textFailure = try text.failure(causing: failure)
    }
    if referees.usesChromiumForCSS, text.plugin == nil, !expectation.stepsWithoutAnswer.isEmpty {
      try askChromium()
      if laterReferee != nil { laterReferee = .chromium } else { referee = .chromium }
    }
    let unanswered: [Int] = expectation.stepsWithoutAnswer
    if !unanswered.isEmpty, laterReferee != nil { laterReferee = .nobody }
    if unanswered.contains(0) { referee = .nobody }
  }

  /// The user did not ask for the browser, so one that fails leaves the cells unchecked instead of ending the command.
  private mutating func askChromium() throws {
    StoredFrames.fill(&expectation)
    guard !expectation.stepsWithoutAnswer.isEmpty, let browser = try? ChromiumReferee() else { return }
    do { try expectation.ask(browser) } catch let error as UserError {
      Console.warn("Chromium could not check the frames: \(error)")
    }
  }
}
