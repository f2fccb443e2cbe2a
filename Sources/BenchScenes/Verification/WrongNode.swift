import LayoutEngine

/// The node that most likely caused a cell's wrong frames, described for the engine's author.
package struct WrongNode {
  /// Its pre-order position in the cell.
  package let position: Int
  /// As in `cells[3].children[1] (text "title")`.
  let place: String
  let expected: String
  let actual: String
  /// Its own keys and style, as one line of JSON.
  package let style: String
  /// `nil` for a root.
  package let parentStyle: String?

  /// `nil` if every frame is right. `slot` is the number to give the cell, which an edit may have replaced.
  package init?(inCell cell: Int, of scene: Scene, slot: Int, expected: [Frame], actual: [Frame]) {
    guard !actual.elementsEqual(expected, by: { $0.agrees(with: $1) }),
      let position = scene.likelyCause(inCell: cell, expected: expected, actual: actual)
    else { return nil }
    let index: Int = scene.nodeRange(ofCell: cell).lowerBound + position
    self.position = position
    self.place = scene.place(ofNode: position, inCell: cell, slot: slot)
    self.expected = expected[position].text
    self.actual = actual[position].text
    self.style = scene.json(ofNode: index)
    self.parentStyle = position == 0 ? nil : scene.parent(of: index).map(scene.json(ofNode:))
  }

  /// Both frames, and then the styles.
  package var lines: [String] {
    ["\(place) is \(actual), not \(expected).", "Its style: \(style)"]
      + (parentStyle.map { ["Its parent's: \($0)"] } ?? [])
  }
}
