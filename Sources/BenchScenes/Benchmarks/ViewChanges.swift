import LayoutEngine

/// How the views of one input differ from the right ones.
///
/// Views pair up by name, so their order does not matter. Those that share a name pair up in order, as all do if
/// either side has no names.
package struct ViewChanges {
  /// A view's position among the right views and among the actual ones. An added or a missing view has only one.
  package typealias Pair = (expected: Int?, actual: Int?)

  package let expected: [NamedFrame]
  package let actual: [NamedFrame]
  package let pairs: [Pair]
  /// Never empty. Added and missing views come first, since they move the others.
  package let changed: [Pair]

  /// `nil` if every view is right.
  package init?(expected: [NamedFrame], actual: [NamedFrame]) {
    let usesNames: Bool = [expected, actual].allSatisfy { $0.contains { !$0.name.isEmpty } }
    func groups(_ views: [NamedFrame]) -> [String: [Int]] {
      Dictionary(grouping: views.indices) { usesNames ? views[$0].name : "" }
    }
    let (old, new): ([String: [Int]], [String: [Int]]) = (groups(expected), groups(actual))
    pairs = Set(old.keys).union(new.keys).flatMap { name -> [Pair] in
      let (before, after): ([Int], [Int]) = (old[name] ?? [], new[name] ?? [])
      return before.count > after.count
        ? Self.align(before, of: expected, with: after, of: actual).map { ($0, $1) }
        : Self.align(after, of: actual, with: before, of: expected).map { ($1, $0) }
    }
    func rank(_ pair: Pair) -> (Int, Int, Int) {
      (pair.expected == nil ? 0 : pair.actual == nil ? 1 : 2, pair.expected ?? 0, pair.actual ?? 0)
    }
    changed = pairs.filter { pair in
      guard let old = pair.expected, let new = pair.actual else { return true }
      return !actual[new].frame.agrees(with: expected[old].frame)
    }.sorted { rank($0) < rank($1) }
    (self.expected, self.actual) = (expected, actual)
    if changed.isEmpty { return nil }
  }

  /// As in "post 12 at 820: likeButton moved from [0, 0, 44, 44] to [8, 0, 44, 44]", for the first few changes.
  package func sentence(benchmark: String, input: Int, width: Float) -> String {
    let shown: [String] = changed.prefix(3).map { pair in
      let before: String = pair.expected.map { expected[$0].frame.text } ?? ""
      let after: String = pair.actual.map { actual[$0].frame.text } ?? ""
      let change: String =
        before.isEmpty
        ? "was added at \(after)"
        : after.isEmpty ? "is missing from \(before)" : "moved from \(before) to \(after)"
      return "\(name(of: pair)) \(change)"
    }
    let rest: [String] = changed.count > shown.count ? ["and \(changed.count - shown.count) more"] : []
    return "\(benchmark) \(input) at \(width.written): \((shown + rest).joined(separator: "; "))."
  }

  /// As in "likeButton", "tag 2" for the third of that name, or "view 5".
  package func name(of pair: Pair) -> String {
    let sides: [(views: [NamedFrame], index: Int)] = [(expected, pair.expected), (actual, pair.actual)]
      .compactMap { views, index in index.map { (views, $0) } }
    guard let (views, index) = sides.first(where: { !$0.views[$0.index].name.isEmpty }) else {
      return "view \(sides[0].index)"
    }
    let namesakes: [Int] = views.indices.filter { views[$0].name == views[index].name }
    return views[index].name + (namesakes.count > 1 ? " \(namesakes.count { $0 < index })" : "")
  }

  /// Pairs the views at `fewer` with some of those at `more`, in order. A view is skipped where a later one fits
  /// better: by its whole frame or else, since an added view moves those after it, by its size.
  private static func align(_ more: [Int], of long: [NamedFrame], with fewer: [Int], of short: [NamedFrame])
    -> [(Int, Int?)]
  {
    func sized(_ frame: Frame) -> Frame { Frame(x: 0, y: 0, width: frame.width, height: frame.height) }
    var partners: [Int?] = Array(repeating: nil, count: more.count)
    var next: Int = 0
    for (done, index) in fewer.enumerated() {
      let frame: Frame = short[index].frame
      let candidates: ClosedRange<Int> = next...more.count - (fewer.count - done)
      let found: Int =
        candidates.first { long[more[$0]].frame.agrees(with: frame) }
        ?? candidates.first { sized(long[more[$0]].frame).agrees(with: sized(frame)) } ?? next
      partners[found] = index
      next = found + 1
    }
    return Array(zip(more, partners))
  }
}
