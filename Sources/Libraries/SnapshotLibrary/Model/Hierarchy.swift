/// What can be laid out: elements inside one another, and guides, which have a frame but no view.
public struct Hierarchy: Sendable {
  /// Identifies an element or a guide of the hierarchy that made it.
  public struct Element: Hashable, Sendable {
    let index: Int
    /// The name that error messages use.
    public let name: String
  }

  struct Entry {
    let element: Element
    /// Always an earlier entry, and never a guide. The root is its own parent.
    let parent: Int
    /// The parent, or the guide that the element was added in.
    let source: Int
    let content: (any ElementContent)?
    let isGuide: Bool
    var isRemoved: Bool
  }

  /// The element that holds all others. It takes the size that a snapshot is computed for.
  public let root: Element = Element(index: 0, name: "root")
  private(set) var entries: [Entry]

  /// A hierarchy that holds only the root.
  public init() {
    entries = []
    entries.reserveCapacity(11)
    entries.append(Entry(element: root, parent: 0, source: 0, content: nil, isGuide: false, isRemoved: false))
  }

  /// Adds an element, by default in the root. One that is added in a guide starts from the guide's frame,
  /// and its parent is the guide's parent.
  public mutating func add(
    _ name: String, in container: Element? = nil, content: consuming (any ElementContent)? = nil
  ) -> Element {
    add(name, in: container, content: content, isGuide: false)
  }

  /// Adds a guide: it is placed and referred to like any element, but never applied.
  public mutating func addGuide(_ name: String, in container: Element? = nil) -> Element {
    add(name, in: container, content: nil, isGuide: true)
  }

  /// Removes an element other than the root, and everything inside it.
  public mutating func remove(_ element: Element) {
    guard contains(element), element != root else { return }
    entries[element.index].isRemoved = true
    for index in element.index..<entries.count where entries[entries[index].source].isRemoved {
      entries[index].isRemoved = true
    }
  }

  /// Calls `setFrame` for each element that is not a guide and was not removed, parents first. This does no
  /// layout.
  public func apply(_ snapshot: Snapshot, to setFrame: (Element, Frame) -> Void) {
    for (entry, frame) in zip(entries, snapshot.frames) where !entry.isGuide && !entry.isRemoved {
      setFrame(entry.element, frame)
    }
  }

  /// An element's frame from the root's top left corner, or `nil` if it is not in the hierarchy or the snapshot.
  public func frameInRoot(of element: Element, in snapshot: Snapshot) -> Frame? {
    guard contains(element), element.index < snapshot.frames.count else { return nil }
    return entries.withUnsafeBufferPointer { entries in
      snapshot.frames.withUnsafeBufferPointer {
        PlacedElements(entries: entries, frames: $0).frameInRoot(of: element.index)
      }
    }
  }

  @inline(__always) func contains(_ element: Element) -> Bool {
    element.index < entries.count && entries[element.index].element == element
      && !entries[element.index].isRemoved
  }

  @inline(__always) private mutating func add(
    _ name: String, in container: Element?, content: consuming (any ElementContent)?, isGuide: Bool
  )
    -> Element
  {
    let element: Element = Element(index: entries.count, name: name)
    var (source, isRemoved): (Int, Bool) = (0, false)
    if let container {
      if contains(container) { source = container.index } else { isRemoved = true }
    }
    entries.append(
      Entry(
        element: element, parent: entries[source].isGuide ? entries[source].parent : source, source: source,
        content: content, isGuide: isGuide, isRemoved: isRemoved))
    return element
  }
}

/// Invariant: it is asked about an element that has an entry and a frame, and so do its ancestors, which come earlier.
private struct PlacedElements: FrameTree {
  let entries: UnsafeBufferPointer<Hierarchy.Entry>
  let frames: UnsafeBufferPointer<Frame>

  func frame(of index: Int) -> Frame { frames[index] }
  func parent(of index: Int) -> Int? { index == 0 ? nil : entries[index].parent }
}

/// What an element shows, such as text. Its methods are called on whichever thread computes a snapshot.
public protocol ElementContent: Sendable {
  /// The natural width capped at `width`, and the height at `width`.
  func size(fitting width: Float) -> Size
  /// How far the first baseline lies below the top.
  var baseline: Float { get }
}
