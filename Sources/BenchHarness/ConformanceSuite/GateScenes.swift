import BenchScenes
import Foundation
import LayoutEngine

extension SceneChoice {
  /// A web page of about 120 boxes, as it was imported.
  package static func page() throws -> Scene {
    try SceneFile.decode(Data(EmbeddedFile.text("page.scene.json").utf8), name: "page")
  }

  /// The scenes that a gate adds to the default feeds, for flexbox, grid, block and a page. Their sizes are fixed,
  /// because their frames are stored. They take their other options from `other`.
  package static func cssDefaults(like other: SceneChoice) throws -> [SceneChoice] {
    let sizes: KeyValuePairs<String, Int> = ["squeeze": 24, "dashboard": 12, "article": 12]
    let feeds: [(source: Source, cells: Int?)] = sizes.flatMap { name, cells in
      Generator.all.filter { $0.name == name }.map { (.generator($0), cells) }
    }
    return try (feeds + [(.file(page()), nil)]).map { source, cells in
      var choice: SceneChoice = SceneChoice(
        source: source, cells: cells, depth: nil, seed: other.seed, direction: other.direction,
        width: other.width)
      choice.title = choice.name
      return choice
    }
  }
}
