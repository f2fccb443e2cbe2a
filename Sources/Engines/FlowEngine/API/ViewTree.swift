/// Names a view of the tree that made it. After the view is removed, a new view may take over the name.
public struct ViewID: Hashable, Sendable {
  let index: Int32
}

/// Trees of views, each view with a sizing, a layout and a frame. It belongs to one thread at a time.
///
/// A change forgets the answers of the changed view and its ancestors. All others keep theirs.
public struct ViewTree: ~Copyable {
  private let direction: Direction
  private var arena: Arena = Arena()
  private var layouts: LayoutStore = LayoutStore()
  private var views: [Subview] = []
  private var removedViews: [Subview] = []

  /// An empty tree. From right to left, every frame is mirrored inside its parent.
  public init(direction: Direction = .ltr, minimumCapacity: Int = 0) {
    self.direction = direction
    views.reserveCapacity(minimumCapacity)
  }

  deinit {
    for view in views {
      view.record.pointee.layout?.destroy()
      _ = view.record.move()
    }
    layouts.destroy()
  }

  /// Adds a view without content: a root, or a child of `parent` at `position` or else at the end.
  @discardableResult @inline(__always)
  public mutating func add(sizing: Sizing = Sizing(), to parent: ViewID? = nil, at position: Int? = nil)
    -> ViewID
  {
    let view: Subview = removedViews.popLast() ?? newView()
    view.record.pointee.sizing = sizing
    view.record.pointee.isRemoved = false
    if let parent { self[parent].insert(view, at: position) }
    return view.id
  }

  /// Adds a view whose content `layout` sizes and places.
  @discardableResult
  public mutating func add(
    _ layout: some Layout, sizing: Sizing = Sizing(), to parent: ViewID? = nil, at position: Int? = nil
  ) -> ViewID {
    let id: ViewID = add(sizing: sizing, to: parent, at: position)
    setLayout(layout, of: id)
    return id
  }

  /// Removes a view and all below it.
  public mutating func remove(_ id: ViewID) {
    self[id].removeFromParent()
    recycle(self[id])
  }

  /// Changes a view's layout and keeps its children. A layout of the same type takes over the cache.
  public mutating func setLayout(_ layout: some Layout, of id: ViewID) {
    let view: Subview = self[id]
    view.record.pointee.layout = layouts.store(layout, replacing: view.record.pointee.layout, in: &arena)
    view.invalidate()
  }

  /// Changes what a view does with a proposal.
  public mutating func setSizing(_ sizing: Sizing, of id: ViewID) {
    let view: Subview = self[id]
    guard sizing != view.sizing else { return }
    view.record.pointee.sizing = sizing
    view.invalidate()
    view.record.pointee.parent?.invalidate()
  }

  /// Gives a view a value for its parent's layout to read.
  public mutating func setValue<Key: LayoutValueKey>(_ value: Key.Value, for key: Key.Type, of id: ViewID) {
    let view: Subview = self[id]
    guard value != view[key] else { return }
    if let entry = view.record.pointee.values?.entry(for: key) {
      entry.value = value
    } else {
      view.record.pointee.values = LayoutValueEntry<Key>(value, next: view.record.pointee.values)
    }
    view.record.pointee.parent?.invalidate()
  }

  /// A view's answer to a proposal. No frame changes.
  public mutating func size(of id: ViewID, in proposal: Proposal) -> Size { self[id].sizeThatFits(proposal) }

  /// Computes the frames of a root and all below it. The root takes the sides that are given, whatever its
  /// sizing says.
  public mutating func layOut(_ root: ViewID, width: Float? = nil, height: Float? = nil) {
    let view: Subview = self[root]
    precondition(view.record.pointee.parent == nil, "only a root can be laid out")
    var sizing: Sizing = view.sizing
    if let width { sizing.width = .fixed(width) }
    if let height { (sizing.height, sizing.aspectRatio) = (.fixed(height), 0) }
    view.settle(view.resolve(.unspecified, by: sizing), x: 0, y: 0)
    view.placeDescendants(direction: direction)
  }

  /// A view's frame in its parent, as the last `layOut` left it.
  public func frame(of id: ViewID) -> Frame { self[id].record.pointee.frame }

  @inline(__always) subscript(id: ViewID) -> Subview {
    let view: Subview = views[Int(id.index)]
    precondition(!view.record.pointee.isRemoved, "the view was removed")
    return view
  }

  @inline(__always) private mutating func newView() -> Subview {
    let view: Subview = Subview(record: arena.allocate(ViewRecord.self))
    view.record.initialize(to: ViewRecord(id: ViewID(index: Int32(views.count))))
    views.append(view)
    return view
  }

  private mutating func recycle(_ view: Subview) {
    for child in view.subviews { recycle(child) }
    view.record.pointee.layout?.recycle()
    view.record.pointee = ViewRecord(id: view.id)
    view.record.pointee.isRemoved = true
    removedViews.append(view)
  }
}
