import LayoutEngine

/// What is left of a finding once it is shrunk, by which findings are grouped.
///
/// Shrinking removes whatever a fault does not need, so two findings of one fault tend to keep the same kinds of
/// container and the same properties. Sizes and texts are not counted, because nearly every fault needs some in
/// order to show.
package struct FaultSignature: Equatable, CustomStringConvertible {
  /// As in "wrong frame" or "crash".
  private let symptom: String
  private var traits: Set<String> = []

  init(symptom: String, cells: [Element]) {
    self.symptom = symptom
    for element in cells.flatMap(\.ownValues) {
      if !element.node.kind.isLeaf, element.node.kind != .flex { traits.insert("\(element.node.kind)") }
      traits.formUnion(NodeProperty.all.filter { $0.isSet(in: element) }.map(\.family))
      // The value of `display` chooses a whole algorithm.
      if let display = element.style?.display, traits.remove("display") != nil {
        traits.insert("display: \(display)")
      }
    }
    traits.subtract(["width", "height"])
  }

  package var description: String {
    "\(symptom) with \(traits.isEmpty ? "sizes only" : traits.sorted().joined(separator: ", "))"
  }

  /// Whether the symptoms are the same, and one finding has all the traits of the other.
  package func isLike(_ other: FaultSignature) -> Bool {
    symptom == other.symptom && traits.isEmpty == other.traits.isEmpty
      && (traits.isSubset(of: other.traits) || traits.isSuperset(of: other.traits))
  }
}
