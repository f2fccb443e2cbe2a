import BenchScenes
import BenchTestSupport
import FlexEngine
import Foundation
import LayoutEngine

extension Element {
  /// A `flex` node with a style as in a scene file, such as `"width: 10px; flex-grow: 1"`.
  static func css(_ style: String = "", text: String? = nil, _ children: Element...) -> Element {
    let pairs = style.split(separator: ";").map { declaration in
      declaration.split(separator: ":").map { "\"\($0.trimmingCharacters(in: .whitespaces))\"" }
        .joined(separator: ":")
    }
    let json = #"{"cells": [{"kind": "flex", "style": {\#(pairs.joined(separator: ","))}}]}"#
    var element = try! SceneFile.decode(Data(json.utf8), name: "test").element(ofCell: 0)
    element.content = text.map { .text(Text($0, fontSize: 10, lineHeight: 10)) }
    element.children = children
    return element
  }
}

/// The frames of one cell in a new context.
func frames(of cell: Element, in viewport: Viewport = Viewport(width: 100)) -> [Frame] {
  FreshLayout(of: FlexEngine()).frames(
    ofCells: [0], in: Scene(name: "test", cells: [cell]), viewport: viewport)[0]
}

/// The cells whose frames differ from the right ones.
func differingCells(
  of scene: Scene, in viewport: Viewport, from expected: [[Frame]], usesFastPaths: Bool = true
)
  -> [Int]
{
  let cells = Array(0..<scene.cellCount)
  let actual = FreshTrees(usesFastPaths: usesFastPaths).frames(ofCells: cells, in: scene, viewport: viewport)
  return cells.filter { !actual[$0].elementsEqual(expected[$0]) { $0.agrees(with: $1) } }
}
