import BenchScenes
import BenchSupport

/// The JavaScript that runs in a loaded page and describes it as a tree of scene nodes. Its parts are the files of
/// the folder `Script`, which share one scope.
///
/// A node has a scene file's keys and two more: `rect`, where the browser has the box, and `reason`, why the box
/// is only approximated. A string that the script throws is a message for the user.
enum ImportScript {
  private static let parts: [[UInt8]] = [
    PackageResources.elements_js, PackageResources.preparation_js, PackageResources.styles_js,
    PackageResources.line_metrics_js, PackageResources.words_js, PackageResources.runs_js,
    PackageResources.leaves_js, PackageResources.placement_js, PackageResources.boxes_js,
    PackageResources.cells_js,
  ]

  /// The script, ending in a call of one of the functions that `cells.js` exports.
  static func source(calling function: String, for options: PageImporter) -> String {
    """
    (() => {
    const selector = \(options.selector?.quoted ?? "null"), keepsNames = \(options.keepsNames);
    const limits = { elements: \(PageImporter.elementLimit), levels: \(Limits.levels) };
    \(String(decoding: parts.joined(), as: UTF8.self))
    return \(function)();
    })()
    """
  }
}
