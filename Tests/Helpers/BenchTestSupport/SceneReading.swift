import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

package func scene(_ json: String) throws -> Scene {
  try SceneFile.decode(Data(json.utf8), name: "test.json")
}

package func cell(_ json: String) throws -> Element {
  try scene(#"{"cells": [\#(json)]}"#).element(ofCell: 0)
}

/// The message of the `UserError` that `body` throws.
package func refusal(_ body: () throws -> Any) -> String {
  do { return "accepted: \(try body())" } catch {
    return (error as? UserError)?.description ?? "not a UserError"
  }
}

extension Scene {
  package var cells: [Element] { (0..<cellCount).map(element(ofCell:)) }
  package var json: String { String(decoding: SceneFile.json(for: self), as: UTF8.self) }
}

extension Element {
  package var all: [Element] { [self] + children.flatMap(\.all) }
}

/// The scene of the generator with this name.
package func generated(_ name: String, cells: Int, direction: Direction = .ltr, width: Float = 390) throws
  -> Scene
{
  var options = GeneratorOptions(cells: cells, direction: direction)
  options.width = width
  return try Generator.all.first { $0.name == name }!.make(options)
}
