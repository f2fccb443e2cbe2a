import BenchScenes
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

/// The style of a node whose style object has these members.
func style(_ members: String) throws -> FlexStyle {
  try #require(try cell(#"{"kind": "flex", "style": {\#(members)}}"#).style)
}

/// The style of a node whose style is this string of CSS.
func css(_ text: String) throws -> FlexStyle {
  let quoted = String(decoding: try JSONEncoder().encode(text), as: UTF8.self)
  return try #require(try cell(#"{"kind": "flex", "style": \#(quoted)}"#).style)
}

/// Reads a file of one node with this style, and collects the warnings.
func read(style: String, defaults: String = "css") throws -> (style: FlexStyle?, warnings: [String]) {
  var warnings: [String] = []
  let json = #"{"defaults": "\#(defaults)", "cells": [{"kind": "flex", "style": \#(style)}]}"#
  let scene = try SceneFile.decode(Data(json.utf8), name: "test.json") { warnings.append($0) }
  return (scene.cells[0].style, warnings)
}
