import BenchSupport
import LayoutEngine

/// A page and what a script did to it, as a scene with a trace.
package struct RecordedPage {
  package var scene: Scene
  /// Of the state that is furthest from the page: by its misplaced boxes, and then by its approximated ones.
  package var counts: ImportCounts
  /// How many steps lead to that state.
  var worstStep: Int = 0
  package var warning: String?

  package var summary: [String] {
    let steps: [[Trace.Change]] = scene.trace?.steps ?? []
    let place: String = worstStep == 0 ? "before the first step" : "after step \(worstStep)"
    return [
      "\(Format.count(steps.count, "step")), with \(Format.count(steps.joined().count, "change")).",
      "At worst, \(place): \(counts.phrase), and flex agrees with the page on \(counts.agreement).",
    ]
  }
}

/// Imports a page again at each step of a script, and keeps the differences.
package struct PageRecorder {
  static let stepLimit: Int = 2000

  var importer: PageImporter
  /// The time that the script may take from one step to the next.
  var actionSeconds: Double = 30

  package init(importer: PageImporter) { self.importer = importer }

  /// `progress` gets the number of steps so far.
  package func record(_ path: String, actions: String, progress: (Int) -> Void = { _ in }) throws
    -> RecordedPage
  {
    let source: String = try ActionScript.source(at: actions)
    return try importer.open(path, using: try Browser()) { loader in
      let script: ActionScript = try ActionScript(source, at: actions, in: loader)
      var importer: PageImporter = importer
      var recording: TraceOfStates = try TraceOfStates(startingWith: state(of: loader, by: importer))
      func act<Value>(_ body: () throws -> Value) throws -> Value {
        loader.place = "\(path), step \(recording.stepCount + 1)"
        let advice: String =
          "\(actions) or a script of the page may never end, or wait for what never happens."
        return try loader.step("reach this step", within: actionSeconds, advice: advice, body)
      }
      try act(script.start)
      while let step = try act(script.nextStep) {
        guard recording.stepCount < Self.stepLimit else {
          throw UserError(
            "\(actions): the script has more than the limit of \(Self.stepLimit) steps. It may never end.")
        }
        if let width = step.width {
          importer.width = width
          try importer.checkWidth()
          try act { try loader.setWidth(width) }
        }
        try act(script.settle)
        try recording.add(state(of: loader, by: importer))
        progress(recording.stepCount)
        try act(script.resume)
      }
      guard recording.stepCount > 0 else {
        throw UserError("\(actions): the script never called step(). Write `await step()` after each action.")
      }
      return recording.result
    }
  }

  private func state(of loader: PageLoader, by importer: PageImporter) throws -> ImportedPage {
    let page: ImportedPage = try importer.page(from: loader, by: "describeStep")
    guard page.scene.cellCount == 1 else {
      throw UserError(
        "\(loader.place): --select matches \(page.scene.cellCount) elements, but a trace has one cell.")
    }
    return page
  }
}
