import LayoutEngine

/// The node that most likely caused a cell's wrong frames, described for the engine's author.
package struct WrongNode {
  /// Its pre-order position in the cell.
  package let position: Int
  /// As in `cells[3].children[1] (text "title")`. In a translated cell it is the place in the
  /// translation, as in `cells[3].children[0].children[1] (flex for text "title")`.
  package let place: String
  let expected: String
  let actual: String
  /// Its own keys and style, as one line of JSON. They are those that the engine was given.
  package let style: String
  /// `nil` for a root.
  package let parentStyle: String?

  /// `nil` if every frame is right. `slot` is the number to give the cell, which an edit may have replaced.
  /// The frames are those of the scene's own nodes, and `adaptation` says what the engine got in their place.
  package init?(
    inCell cell: Int, of scene: Scene, slot: Int, expected: [Frame], actual: [Frame], adaptation: Adaptation
  ) {
    guard !actual.elementsEqual(expected, by: { $0.agrees(with: $1) }),
      let position = scene.likelyCause(inCell: cell, expected: expected, actual: actual)
    else { return nil }
    let (given, index): (Scene, Int) = adaptation.apply(toNode: position, inCell: cell, of: scene)
    let place: String = scene.place(ofNode: position, inCell: cell, slot: slot)
    let givenPlace: String = given.place(ofNode: index, inCell: 0, slot: slot)
    let label: Substring = place.drop { $0 != "(" }.dropFirst()
    self.position = position
    self.place =
      given.nodes[index].kind == scene.nodes[scene.nodeRange(ofCell: cell).lowerBound + position].kind
      ? place : "\(givenPlace.dropLast()) for \(label)"
    self.expected = expected[position].text
    self.actual = actual[position].text
    self.style = given.json(ofNode: index)
    self.parentStyle = given.parent(of: index).map(given.json(ofNode:))
  }

  /// Both frames, and then the styles.
  package var lines: [String] {
    ["\(place) is \(actual), not \(expected).", "Its style: \(style)"]
      + (parentStyle.map { ["Its parent's: \($0)"] } ?? [])
  }
}
