import BenchSupport
import LayoutEngine

extension Viewport {
  /// As `--steps` takes it: `390`, or `390x200` with a height.
  package var text: String {
    ([width] + (height.map { [$0] } ?? [])).map { Int(exactly: $0).map(String.init) ?? "\($0)" }.joined(
      separator: "x")
  }

  /// `nil` unless the text is one or two lengths within the limit.
  package init?(text: String) {
    let numbers: [Float?] = text.lowercased().split(separator: "x", omittingEmptySubsequences: false).map {
      Float($0)
    }
    let valid: [Float] = numbers.compactMap(\.self).filter { (0...Limits.magnitude).contains($0) }
    guard valid.count == numbers.count, (1...2).contains(valid.count) else { return nil }
    self.init(width: valid[0], height: valid.dropFirst().first)
  }
}
