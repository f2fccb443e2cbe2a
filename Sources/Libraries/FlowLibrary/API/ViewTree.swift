/// Identifies a view of the tree that made it. Using it in another tree, or after the view was removed, stops the
/// program with a message.
public struct ViewID: Hashable, Sendable {
  /// One word, because a processor stalls when it reads as a whole what it has just written in halves.
  @usableFromInline let bits: UInt64

  @inlinable init(index: Int, generation: UInt32) {
    bits = UInt64(generation) << 32 | UInt64(truncatingIfNeeded: index)
  }

  @inlinable var index: Int { Int(UInt32(truncatingIfNeeded: bits)) }
  /// Tells the view from others that had the same index, in this tree or in another.
  @inlinable var generation: UInt32 { UInt32(truncatingIfNeeded: bits >> 32) }
}

/// Holds any number of trees of views. Each view has a sizing, a frame and optionally a layout.
///
/// Use it from one thread at a time. Changing a view discards the cached answers of that view and of its
/// ancestors, and all other views keep theirs.
public struct ViewTree: ~Copyable, FrameTree {
  private static let count: SharedWord = SharedWord()

  /// Each tree starts its generations far from those of other trees.
  @usableFromInline let firstGeneration: UInt32 = UInt32(truncatingIfNeeded: count.next() &* 0x9E37_79B9)
  private let direction: Direction
  @usableFromInline let passGuard: PassGuard
  @usableFromInline var arena: Arena = Arena()
  @usableFromInline var layouts: LayoutStore
  /// Indexed by `ViewID`.
  @usableFromInline var views: [View] = []
  @usableFromInline var removedViews: [View] = []

  /// An empty tree. If `direction` is right to left, every frame is mirrored inside its parent.
  public init(direction: Direction = .ltr, minimumCapacity: Int = 0) {
    self.direction = direction
    passGuard = PassGuard.acquire()
    layouts = LayoutStore(passGuard: passGuard)
    views.reserveCapacity(minimumCapacity)
  }

  deinit {
    for view in views { view.destroy() }
    layouts.destroy()
    passGuard.release()
  }

  /// Adds a view without content. It is a root if `parent` is `nil`, and its parent's last child if
  /// `position` is.
  @discardableResult @inlinable @inline(__always)
  public mutating func add(sizing: Sizing = Sizing(), to parent: ViewID? = nil, at position: Int? = nil)
    -> ViewID
  {
    let parentView: View? = parent.map { self[$0] }
    let view: View = makeView(sizing: sizing)
    parentView?.insert(view, at: position)
    return view.record.id
  }

  /// Adds a view whose content is sized and placed by `layout`.
  @discardableResult @inlinable
  public mutating func add(
    _ layout: some Layout, sizing: Sizing = Sizing(), to parent: ViewID? = nil, at position: Int? = nil
  ) -> ViewID {
    let id: ViewID = add(sizing: sizing, to: parent, at: position)
    setLayout(layout, of: id)
    return id
  }

  /// Removes a view and its descendants.
  public mutating func remove(_ id: ViewID) {
    self[id].removeFromParent()
    recycle(self[id])
  }

  /// Changes a view's layout and keeps its children. A layout of the same type takes over the cache.
  @inlinable public mutating func setLayout(_ layout: some Layout, of id: ViewID) {
    let view: View = self[id]
    view.record.layout = layouts.store(layout, replacing: view.record.layout, in: &arena)
    view.invalidate()
  }

  /// Changes what a view does with a proposal.
  public mutating func setSizing(_ sizing: Sizing, of id: ViewID) {
    let view: View = self[id]
    guard sizing != view.record.sizing else { return }
    view.record.sizing = sizing
    view.invalidate()
    view.record.parent?.invalidate()
  }

  /// Gives a view a value for its parent's layout to read.
  @inlinable
  public mutating func setValue<Key: LayoutValueKey>(_ value: Key.Value, for key: Key.Type, of id: ViewID) {
    let view: View = self[id]
    guard value != view[key] else { return }
    if let entry = view.record.values?.entry(for: key) {
      entry.value = value
    } else {
      view.record.values = LayoutValueEntry<Key>(value, next: view.record.values)
    }
    view.record.parent?.invalidate()
  }

  /// A view's answer to a proposal. No frame changes.
  public mutating func size(of id: ViewID, in proposal: Proposal) -> Size {
    passGuard.beginPass()
    defer { passGuard.endPass() }
    return self[id].sizeThatFits(proposal)
  }

  /// Computes the frames of a root and its descendants. A `width` or `height` overrides the root's sizing.
  public mutating func layOut(_ root: ViewID, width: Float? = nil, height: Float? = nil) {
    let view: View = self[root]
    require(view.record.parent == nil, "only a root can be laid out")
    var sizing: Sizing = view.record.sizing
    if let width { sizing.width = .fixed(width) }
    if let height { (sizing.height, sizing.aspectRatio) = (.fixed(height), 0) }
    passGuard.beginPass()
    view.setFrame(view.resolve(.unspecified, by: sizing), x: 0, y: 0)
    view.placeDescendants(direction: direction)
    passGuard.endPass()
  }

  /// A view's frame in its parent, as of the last `layOut`.
  @inlinable public func frame(of id: ViewID) -> Frame { self[id].record.frame }

  /// Visits a view and all its descendants with their frames, each parent before its children (pre-order).
  @inlinable public func forEachFrame(from root: ViewID, _ visit: (ViewID, Frame) -> Void) {
    let first: View = self[root]
    var next: View? = first
    while let view = next {
      visit(view.record.id, view.record.frame)
      next = view.successor(within: first)
    }
  }

  /// A view's parent, or `nil` for a root.
  @inlinable public func parent(of id: ViewID) -> ViewID? { self[id].record.parent?.record.id }

  /// A view's first child, if it has any.
  @inlinable public func firstChild(of id: ViewID) -> ViewID? { self[id].record.firstChild?.record.id }

  /// The view that follows this one in its parent, if any does.
  @inlinable public func nextSibling(of id: ViewID) -> ViewID? { self[id].record.nextSibling?.record.id }

  @inlinable @inline(__always) subscript(id: ViewID) -> View {
    require(id.index < views.count, "the view belongs to another ViewTree")
    let view: View = views[id.index]
    require(view.record.id.bits == id.bits, "the view was removed, or belongs to another ViewTree")
    return view
  }

  @inlinable @inline(__always) mutating func makeView(sizing: Sizing) -> View {
    if let view = removedViews.popLast() {
      view.record.sizing = sizing
      return view
    }
    let id: ViewID = ViewID(index: views.count, generation: firstGeneration)
    let view: View = View(ViewRecord(id: id, stamp: passGuard.firstStamp, sizing: sizing), in: &arena)
    views.append(view)
    return view
  }

  private mutating func recycle(_ root: View) {
    let first: Int = removedViews.count
    for view in root.subtree { removedViews.append(view) }
    // New views then take these records in the order in which the old ones had them.
    removedViews[first...].reverse()
    for index in first..<removedViews.count {
      let view: View = removedViews[index]
      let id: ViewID = ViewID(index: view.record.id.index, generation: view.record.id.generation &+ 1)
      view.record.layout?.recycle()
      view.record = ViewRecord(id: id, stamp: passGuard.makeStamp(), sizing: Sizing())
    }
  }
}
