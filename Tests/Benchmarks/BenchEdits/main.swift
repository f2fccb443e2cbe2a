// Times an edit that keeps its child's size against a layout at a new width, in one container of 10,000 texts.
// The two take turns, so that a change in the machine's speed affects both.

import FlexLibrary
import Foundation

/// One line of text, 8 points for each character.
final class Labels: FlexMeasurer {
  var lengths: [Int] = Array(repeating: 3, count: 10_000)

  func size(ofContent id: Int32, width: Float) -> Size {
    Size(width: 8 * Float(lengths[Int(id)]), height: 16)
  }
  func minContentWidth(ofContent id: Int32) -> Float { 8 }
  func baseline(ofContent id: Int32) -> Float? { 12 }
}

func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }

func microseconds(_ body: () -> Void) -> Double { ContinuousClock().measure(body) / .microseconds(1) }

for (name, display): (String, FlexStyle.Display) in [("row", .flex), ("block", .block), ("grid", .grid)] {
  let labels: Labels = Labels()
  let tree: FlexTree = FlexTree(measurer: labels)
  var (container, item): (FlexStyle, FlexStyle) = (FlexStyle(), FlexStyle())
  (container.display, item.width, item.flexShrink) = (display, .points(40), 0)
  let root: FlexTree.NodeID = tree.makeNode(container)
  let leaves: [FlexTree.NodeID] = labels.lengths.indices.map {
    tree.makeLeaf(item, contentID: Int32($0), appendingTo: root)
  }
  var (layouts, edits): ([Double], [Double]) = ([], [])
  for round in 0..<1001 {
    let viewport: Viewport = Viewport(width: Float(1000 + round))
    layouts.append(microseconds { tree.layout(root, in: viewport) })
    let edited: Int = round * 7 % leaves.count
    labels.lengths[edited] = 4
    edits.append(
      microseconds {
        tree.markDirty(leaves[edited])
        tree.layout(root, in: viewport)
      })
  }
  let (layout, edit): (Double, Double) = (median(layouts), median(edits))
  print(name + String(format: ": layout %.1f µs, edit %.2f µs, or %.2f%%", layout, edit, 100 * edit / layout))
}
