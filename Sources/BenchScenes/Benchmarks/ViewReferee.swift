import BenchSupport
import LayoutEngine

/// Judges the views of a benchmark's present inputs by golden frames, which may be of other inputs and widths.
package struct ViewReferee {
  package enum Ruling {
    case right
    case wrong(ViewChanges)
    case unrecorded
  }

  private let golden: GoldenFrames?
  private let partners: [Int?]

  /// `inputs` has the digest of each present input.
  package init(_ golden: GoldenFrames?, inputs: [String]) {
    self.golden = golden
    self.partners = InputMatching(of: inputs, in: golden?.inputs ?? []).partners
  }

  /// A frame that is not finite is wrong even where nothing is recorded.
  package func judge(_ views: [NamedFrame], ofInput input: Int, at width: Float) -> Ruling {
    let expected: [NamedFrame]? = partners[input].flatMap { golden?[$0, width] }
    let finite: [NamedFrame] = expected ?? views.filter { $0.frame.agrees(with: $0.frame) }
    return ViewChanges(expected: finite, actual: views).map(Ruling.wrong)
      ?? (expected == nil ? .unrecorded : .right)
  }

  /// Names what is unrecorded among `inputs` and `widths`, as in "post 20 and 21 are unrecorded in Frames/post.json".
  package func unrecorded(of benchmark: String, inputs: [Int], widths: [Float], path: String) -> String {
    guard let golden else { return "\(benchmark) is unrecorded, since there is no \(path)" }
    let added: [String] = inputs.filter { partners[$0] == nil }.map(String.init)
    let named: [String] = added.count > 9 ? added.prefix(8) + ["\(added.count - 8) more"] : added
    let other: [String] = widths.filter { !golden.widths.contains($0) }.map { "the width \($0.written)" }
    let parts: [String] = (added.isEmpty ? [] : ["\(benchmark) \(Format.list(named))"]) + other
    return "\(Format.list(parts)) \(added.count + other.count == 1 ? "is" : "are") unrecorded in \(path)"
  }
}
