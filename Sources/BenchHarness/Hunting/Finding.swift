import BenchResults
import LayoutEngine

/// What a hunt found, ready for a bug report.
package struct Finding {
  /// One line that says what is wrong.
  package var headline: String
  /// The evidence, one line each.
  package var details: [String]
  package var cause: FaultSignature
  /// What to save as the scene file.
  package var scene: Scene
  /// The viewport of each step. A cliff has none.
  package var viewports: [Viewport]
  /// Holds the drawing. It shows the wrong frames over the right ones if there are any, and otherwise the cell.
  package var picture: SceneResult

  /// The detail that is added when shrinking did not finish.
  static let outOfTime: String = "Shrinking stopped at its time limit. --shrink-seconds allows more."
}
