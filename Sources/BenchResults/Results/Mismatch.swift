/// Where an engine's frames first departed from the referee's.
package struct Mismatch: Codable, Equatable, Sendable {
  /// The first phase after which frames differed. The counts are of that moment.
  package var phase: Phase
  package var differingNodes: Int
  package var comparedNodes: Int
  /// The first node that differs, as in `cells[3].children[1]`, with its kind and `id`.
  package var place: String
  /// That node's position in `drawing.boxes`.
  package var node: Int
  /// Its right and its wrong frame, as text, which can also say `nan`.
  package var expected: String
  package var actual: String
  /// Its cell with the right frames.
  package var drawing: CellDrawing = CellDrawing(boxes: [])
  /// The engine's frame for each box of `drawing`, with 0 for any number that is not finite.
  package var actualFrames: [[Double]] = []
  /// That node's own keys or CSS style, as one line of JSON. Files of the first release have neither of these.
  package var style: String?
  package var parentStyle: String?
  /// For a benchmark, what changed, as in "post 12 at 820: likeButton moved from … to …."
  package var sentence: String?
  /// For `replay`, the step after which they differed, counted from 1.
  package var step: Int?

  package init(
    phase: Phase, differingNodes: Int, comparedNodes: Int, place: String, node: Int, expected: String,
    actual: String
  ) {
    self.phase = phase
    self.differingNodes = differingNodes
    self.comparedNodes = comparedNodes
    self.place = place
    self.node = node
    self.expected = expected
    self.actual = actual
  }

  /// The share of nodes whose frames agree, from 0 to 1.
  package var agreement: Double { comparedNodes > 0 ? 1 - Double(differingNodes) / Double(comparedNodes) : 0 }
}
