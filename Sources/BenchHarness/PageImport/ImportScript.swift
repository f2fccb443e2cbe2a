import BenchScenes
import BenchSupport

/// The JavaScript that runs in a loaded page and describes it as a tree of scene nodes. Its parts are the files of
/// the folder `Script`, which share one scope.
///
/// A node has a scene file's keys and three more: `rect`, where the browser has the box, `reason`, why the box is only
/// approximated, and `isNew`, set unless an earlier run met its element. A string that the script throws is a
/// message for the user.
enum ImportScript {
  private static let parts: [String] = [
    "elements", "preparation", "styles", "line_metrics", "words", "runs", "leaves", "placement", "boxes",
    "cells", "restoration",
  ]

  /// The script, ending in a call of one of the functions that its parts export.
  static func source(calling function: String, for options: PageImporter) -> String {
    """
    (() => {
    const selector = \(options.selector?.quoted ?? "null"), keepsNames = \(options.keepsNames);
    const limits = { elements: \(PageImporter.elementLimit), levels: \(Limits.levels) };
    \(parts.map { EmbeddedFile.text($0 + ".js") }.joined())
    return \(function)();
    })()
    """
  }
}
