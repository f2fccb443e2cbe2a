/// Adding items without `try`. These calls refuse nothing: an item that does not fit reaches outside the stack, as a
/// view does outside its superview.
extension Stack {
  /// Adds an item and returns its frame. Unless items were expected, a flexible one takes all the space that is left.
  @discardableResult @inlinable @inline(__always) public mutating func place(_ item: Item) -> Frame {
    let allowedOverflow: Bool = allowsOverflow
    allowsOverflow = true
    defer { allowsOverflow = allowedOverflow }
    guard let frame = try? add(item) else { stop("an item was begun. Call finish(length:) before place.") }
    return frame
  }

  /// Adds all items of the stack, which share its free space and follow its `distribution`, and returns their
  /// frames: `let (icon, title) = row.place(.fixedWidth(40), .flexible)`.
  @inlinable public mutating func place(_ first: Item, _ second: Item) -> (Frame, Frame) {
    for item in [first, second] { expect(item) }
    return (place(first), place(second))
  }

  /// The same for three items.
  @inlinable public mutating func place(_ first: Item, _ second: Item, _ third: Item) -> (Frame, Frame, Frame)
  {
    for item in [first, second, third] { expect(item) }
    return (place(first), place(second), place(third))
  }

  /// The same for four items.
  @inlinable public mutating func place(_ first: Item, _ second: Item, _ third: Item, _ fourth: Item) -> (
    Frame, Frame, Frame, Frame
  ) {
    for item in [first, second, third, fourth] { expect(item) }
    return (place(first), place(second), place(third), place(fourth))
  }

  /// The same for five items.
  @inlinable public mutating func place(
    _ first: Item, _ second: Item, _ third: Item, _ fourth: Item, _ fifth: Item
  ) -> (Frame, Frame, Frame, Frame, Frame) {
    for item in [first, second, third, fourth, fifth] { expect(item) }
    return (place(first), place(second), place(third), place(fourth), place(fifth))
  }

  /// The same for any number of items.
  @inlinable public mutating func place(contentsOf items: some Collection<Item>) -> [Frame] {
    for item in items { expect(item) }
    return items.map { place($0) }
  }
}
