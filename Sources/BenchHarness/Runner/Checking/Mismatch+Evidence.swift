import BenchResults

extension Mismatch {
  /// The node with both its frames, and then the styles.
  var evidence: [String] {
    [
      "\(place) is \(actual), not \(expected).", style.map { "Its style: \($0)" },
      parentStyle.map { "Its parent's: \($0)" },
    ].compactMap(\.self)
  }
}
