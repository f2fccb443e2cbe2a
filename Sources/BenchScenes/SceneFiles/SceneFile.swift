import BenchSupport
import Foundation
import LayoutEngine

/// Reads and writes scene files, as `docs/scenes.md` describes them. It also reads Yoga's captures.
package enum SceneFile {
  package struct Contents {
    package var scene: Scene
    package var isCapture: Bool = false
    package var importCounts: ImportCounts?
  }

  static let version: Int = 1

  /// `warn` gets a message for each thing in the file that was guessed, dropped or probably meant otherwise.
  package static func read(path: String, warn: (String) -> Void = { _ in }) throws -> Scene {
    try contents(of: JSONFile.bytes(atPath: path), name: path, warn: warn).scene
  }

  /// Messages call the file `name`, and a scene without a name of its own is named after it.
  package static func decode(_ data: Data, name: String, warn: (String) -> Void = { _ in }) throws -> Scene {
    try contents(of: Array(data), name: name, warn: warn).scene
  }

  /// Like `decode`, with all that the file says. `direction` replaces the file's own, before that decides which side a
  /// property such as `paddingStart` sets.
  package static func contents(
    of bytes: [UInt8], name: String, direction: Direction? = nil, warn: (String) -> Void
  )
    throws -> Contents
  {
    try JSONFile.read(bytes, name: name, warn: warn) { top in
      let file: JSONObject = try top.object("an object such as {\"cells\": [...]}")
      let isCapture: Bool = file["cells"] == nil && (file["tree"] != nil || file["layout-inputs"] != nil)
      let stem: String = stem(of: name)
      if isCapture { return try CaptureReader.contents(of: file, name: stem, direction: direction) }
      return Contents(
        scene: try scene(file, name: stem, direction: direction),
        importCounts: try file["import"]?.attempt(ImportCounts.init))
    }
  }

  /// Writes one cell a line, with defaults left out. Reading it gives the same scene.
  package static func json(for scene: Scene) -> Data { json(for: scene, importCounts: nil) }

  package static func json(for scene: Scene, importCounts: ImportCounts?) -> Data {
    var members: [String] = ["\"version\": \(version)", "\"name\": \(scene.name.quoted)"]
    if scene.direction != .ltr { members.append("\"direction\": \"\(scene.direction)\"") }
    if let width = scene.preferredWidth { members.append("\"width\": \(width.written)") }
    if let importCounts { members.append("\"import\": \(importCounts.json)") }
    if !scene.sections.isEmpty { members.append("\"sections\": \(SectionWriter.json(for: scene.sections))") }
    return Data(jsonMembers: members, cellCount: scene.cellCount, steps: StepWriter.lines(for: scene)) {
      CellWriter.json(for: scene.element(ofCell: $0))
    }
  }

  private static func scene(_ file: JSONObject, name: String, direction: Direction?) throws -> Scene {
    try file.checkVersion(upTo: version)
    let example: String = "A scene looks like {\"cells\": [{\"kind\": \"text\", \"text\": \"Hello\"}]}."
    guard file["kind"] == nil else { throw Fault("this is a single node. Put it into \"cells\". \(example)") }
    try file.refuseKeys(otherThan: [
      "version", "name", "direction", "defaults", "width", "import", "sections", "cells", "steps",
    ])
    var scene: Scene = Scene(
      name: try file["name"]?.attempt { try $0.string("a name in quotes") } ?? name,
      direction: try file["direction"]?.attempt { try $0.keyword(Direction.keywords) } ?? .ltr)
    scene.direction = direction ?? scene.direction
    scene.preferredWidth = try file["width"]?.attempt { try $0.points() }
    let defaults: StyleDefaults =
      try file["defaults"]?.attempt { try $0.keyword(StyleDefaults.keywords) } ?? .css
    let context: StyleContext = StyleContext(defaults: defaults, direction: scene.direction)
    var reader: CellReader = CellReader(rootContext: context)
    try file["cells"]?.read { try reader.appendCells($0, to: &scene) }
    if let steps = file["steps"], let cells = file["cells"], scene.cellCount > 0, !cells.value.fileHasErrors {
      try steps.read { list in
        guard scene.cellCount == 1, scene.isFlexbox(cell: 0), file["sections"] == nil else {
          throw Fault("only a scene of one cell of flex nodes, without sections, can have steps.")
        }
        try StepReader.read(list, into: &scene, writtenAs: cells.value, by: reader)
      }
    }
    if file["defaults"] == nil { try context.dialect.run() }
    guard scene.cellCount > 0 || file["cells"]?.value.fileHasErrors == true else {
      throw Fault("the scene has no cells. \(example)")
    }
    scene.sections =
      try file["sections"]?.read { try SectionReader.sections($0, cellCount: scene.cellCount) } ?? []
    return scene
  }

  private static func stem(of path: String) -> String {
    var stem: Substring = path.split(separator: "/").last ?? ""
    for ending in [".json5", ".json", ".scene"]
    where stem.lowercased().hasSuffix(ending) && stem.count > ending.count {
      stem.removeLast(ending.count)
    }
    return String(stem)
  }
}
