import Foundation
import LayoutScene
import Workloads

func scene(_ json: String) throws -> Scene { try SceneFile.decode(Data(json.utf8), name: "test.json") }

func cell(_ json: String) throws -> Element { try scene(#"{"cells": [\#(json)]}"#).element(ofCell: 0) }

/// The message of the `UserError` that `body` throws.
func refusal(_ body: () throws -> Any) -> String {
  do { return "accepted: \(try body())" } catch {
    return (error as? UserError)?.description ?? "not a UserError"
  }
}

extension Scene {
  var cells: [Element] { (0..<cellCount).map(element(ofCell:)) }
  var json: String { String(decoding: SceneFile.json(for: self), as: UTF8.self) }
}

extension Element {
  var all: [Element] { [self] + children.flatMap(\.all) }
}
