/// A list of blocks and of further schemes. Each block runs after those that it refers to, so they can be
/// listed in any order.
public struct Scheme: Sendable {
  struct Wrapping {
    let spacing: Float
    let lineSpacing: Float
  }

  let source: Hierarchy.Element?
  private(set) var blocks: [Block]
  private(set) var nested: [Scheme]
  /// Set if the blocks, but not those of nested schemes, are placed in lines.
  private(set) var wrapping: Wrapping?

  /// With a `source`, the blocks start from that element's frame, as do those of nested schemes that have
  /// no source of their own. Otherwise each block starts from what its element was added in.
  public init(in source: Hierarchy.Element? = nil, _ blocks: [Block], nesting schemes: [Scheme] = []) {
    (self.source, self.blocks, nested) = (source, blocks, schemes)
  }

  /// The same, from a closure that lists blocks and schemes, with `if` and `for`.
  @inlinable public init(in source: Hierarchy.Element? = nil, @ChildrenBuilder parts: () -> some SchemeParts)
  {
    self.init(in: source, [])
    parts().append(to: &self)
  }

  /// Places the elements of the blocks side by side in `source`, and starts a new line whenever the next one does not
  /// fit. The blocks give only their sizes, and the elements must have one parent. `lineSpacing` defaults to
  /// `spacing`.
  @inlinable public init(
    wrappingIn source: Hierarchy.Element, spacing: Float = 0, lineSpacing: Float? = nil,
    @ChildrenBuilder blocks: () -> some SchemeParts
  ) {
    self.init(in: source, parts: blocks)
    wrap(spacing: spacing, lineSpacing: lineSpacing ?? spacing)
  }

  @usableFromInline mutating func wrap(spacing: Float, lineSpacing: Float) {
    wrapping = Wrapping(spacing: spacing, lineSpacing: lineSpacing)
  }

  @inline(__always) fileprivate mutating func append(_ block: consuming Block) {
    if blocks.isEmpty { blocks.reserveCapacity(10) }
    blocks.append(block)
  }

  fileprivate mutating func append(_ scheme: Scheme) { nested.append(scheme) }
}

/// Any number of blocks and schemes: what the closure of a `Scheme` returns.
public protocol SchemeParts {
  /// Adds them to a scheme.
  func append(to scheme: inout Scheme)
}

extension Block: SchemeParts {
  /// Adds the block.
  public func append(to scheme: inout Scheme) { scheme.append(self) }
}

extension Scheme: SchemeParts {
  /// Nests this scheme in another.
  public func append(to scheme: inout Scheme) { scheme.append(self) }
}

extension ChildrenBuilder.Empty: SchemeParts {
  /// Adds nothing.
  @inlinable @inline(__always) public func append(to scheme: inout Scheme) {}
}

extension ChildrenBuilder.Pair: SchemeParts where First: SchemeParts, Second: SchemeParts {
  /// Adds both, in order.
  @inlinable @inline(__always) public func append(to scheme: inout Scheme) {
    first.append(to: &scheme)
    second.append(to: &scheme)
  }
}

extension ChildrenBuilder.Either: SchemeParts where First: SchemeParts, Second: SchemeParts {
  /// Adds the branch that was taken.
  @inlinable @inline(__always) public func append(to scheme: inout Scheme) {
    switch self {
    case .first(let children): children.append(to: &scheme)
    case .second(let children): children.append(to: &scheme)
    }
  }
}

extension Optional: SchemeParts where Wrapped: SchemeParts {
  /// Adds the value, if there is one.
  @inlinable @inline(__always) public func append(to scheme: inout Scheme) { self?.append(to: &scheme) }
}

extension Array: SchemeParts where Element: SchemeParts {
  /// Adds the elements, in order.
  @inlinable @inline(__always) public func append(to scheme: inout Scheme) {
    for index in indices { self[index].append(to: &scheme) }
  }
}
