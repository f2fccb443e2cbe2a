/// Tags are numbers that an app gives to the views that it wants to find again.
extension ViewTree {
  /// Gives a view a tag, or with `nil` none. Layout ignores it.
  public mutating func setTag(_ tag: Int?, of id: ViewID) { self[id].record.tag = Tag(tag) }

  /// The view's tag, if it has one.
  public func tag(of id: ViewID) -> Int? { self[id].record.tag.number }

  /// The first view with a tag, among `root` and its descendants.
  public func view(tagged tag: Int, in root: ViewID) -> ViewID? {
    self[root].subtree.first { $0.record.tag.number == tag }?.record.id
  }

  /// Visits each view with a tag, among `root` and its descendants, with its frame from the top left corner of
  /// `root`. Each parent comes before its children.
  public func forEachTaggedFrame(from root: ViewID, _ visit: (_ tag: Int, _ frame: Frame) -> Void) {
    let first: View = self[root]
    // `corner` is that of `last`, the view that was visited before.
    var (last, corner): (View, SIMD2<Double>) = (first, .zero)
    for view in first.subtree {
      if view != first {
        while last != view.record.parent, let parent = last.record.parent {
          (last, corner) = (parent, corner - last.origin)
        }
        (last, corner) = (view, corner + view.origin)
      }
      guard let tag = view.record.tag.number else { continue }
      visit(tag, Frame(size: view.record.frame.size).offsetBy(dx: Float(corner.x), dy: Float(corner.y)))
    }
  }
}

extension View {
  fileprivate var origin: SIMD2<Double> { SIMD2(Double(record.frame.x), Double(record.frame.y)) }
}
