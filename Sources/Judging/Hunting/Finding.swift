import LayoutScene
import Results

/// What a hunt found, ready for a bug report.
package struct Finding {
  /// One line that says what is wrong.
  package var headline: String
  /// The evidence, a line each.
  package var details: [String]
  /// What to save as the scene file.
  package var scene: Scene
  /// The viewport of each step.
  package var viewports: [Viewport]
  /// Holds the drawing: of the wrong frames over the right ones where there are any, else of the cell.
  package var picture: SceneResult
}
