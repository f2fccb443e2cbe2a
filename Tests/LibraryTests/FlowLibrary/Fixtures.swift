import FlowLibrary

/// A leaf that takes the proposed width within limits, and is 10 high.
struct Elastic: Layout {
  var limits: ClosedRange<Float>
  var ideal: Float = 30

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    Size(width: min(max(proposal.width ?? ideal, limits.lowerBound), limits.upperBound), height: 10)
  }
}

/// A layout that notes each call and piles its subviews up.
struct Spy: Layout {
  final class Log {
    var calls: [String] = []

    func drain() -> [String] {
      defer { calls = [] }
      return calls
    }
  }

  let log: Log

  func makeCache(subviews: Subviews) -> Int {
    log.calls.append("make")
    return 0
  }

  func updateCache(_ cache: inout Int, subviews: Subviews) {
    cache += 1
    log.calls.append("update \(cache)")
  }

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Int) -> Size {
    log.calls.append("size")
    return Size(width: 20, height: 20)
  }

  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Int) {
    log.calls.append("place")
    for subview in subviews { subview.place(x: bounds.x, y: bounds.y, proposal: proposal) }
  }
}

extension ViewTree {
  @discardableResult
  mutating func addBox(_ width: Float, _ height: Float, to parent: ViewID, at position: Int? = nil) -> ViewID
  {
    add(sizing: Sizing(width: .fixed(width), height: .fixed(height)), to: parent, at: position)
  }

  /// The frames of `views` after laying `root` out, rounded to whole points.
  mutating func frames(of views: [ViewID], in root: ViewID, width: Float? = nil) -> [[Float]] {
    layOut(root, width: width)
    return views.map { frame(of: $0) }.map { [$0.x, $0.y, $0.width, $0.height].map { $0.rounded() } }
  }
}
