import BenchResults
import LayoutEngine

/// What a hunt found, ready for a bug report.
package struct Finding {
  /// One line that says what is wrong.
  package var headline: String
  /// The evidence, one line each.
  package var details: [String]
  package var cause: FaultSignature
  /// The cells as the engine was given them, which are saved as the scene file.
  package var scene: Scene
  /// The core cells that `scene` is the translation of, if it is one. The reference can judge only these.
  package var untranslated: Scene?
  /// The viewport of each step. A cliff has none, and a trace has them in its scene.
  package var viewports: [Viewport]
  /// Holds the drawing. It shows the wrong frames over the right ones if there are any, and otherwise the cell.
  package var picture: SceneResult

  /// The detail that is added when shrinking did not finish.
  static let outOfTime: String = "Shrinking stopped at its time limit. --shrink-seconds allows more."
}

extension Finding {
  /// `adaptation` says what the engine was given for `cells`.
  init(
    headline: String, details: [String], symptom: String, cells: Scene, adaptation: Adaptation,
    viewports: [Viewport], picture: SceneResult
  ) {
    let given: Scene = adaptation.apply(to: cells)
    self.init(
      headline: headline, details: details,
      cause: FaultSignature(symptom: symptom, cells: (0..<given.cellCount).map(given.element(ofCell:))),
      scene: given, untranslated: adaptation.translatesToFlexbox ? cells : nil, viewports: viewports,
      picture: picture)
  }
}
