/// Says which of a benchmark's inputs are which in another list of them: that of golden frames, or of another build.
///
/// Inputs with equal digests pair up wherever they are. One that is left over takes the place after its predecessor's
/// partner, if that is free: it was edited. So adding, removing or moving an input affects no other.
package struct InputMatching {
  /// For each input, its position in the other list.
  package private(set) var partners: [Int?]
  /// Like `partners`, without the edited inputs, which are other work. If no digest is in both lists, the inputs' type
  /// has changed, and they are taken to be the same.
  package private(set) var equals: [Int?]

  /// An empty digest is unknown.
  package init(of inputs: [String], in others: [String]) {
    var places: [String: [Int]] = Dictionary(grouping: others.indices.reversed()) { others[$0] }
    let exact: [Int?] = inputs.map { $0.isEmpty ? nil : places[$0]?.popLast() }
    var taken: Set<Int> = Set(exact.compactMap(\.self))
    let isByPositionOnly: Bool = taken.isEmpty
    (partners, equals) = (exact, exact)
    var next: Int = 0
    for index in inputs.indices {
      if partners[index] == nil, next < others.count, taken.insert(next).inserted {
        partners[index] = next
        if isByPositionOnly || inputs[index].isEmpty { equals[index] = next }
      }
      next = partners[index].map { $0 + 1 } ?? next
    }
  }
}
