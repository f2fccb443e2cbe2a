/// A list of blocks and of further schemes. Each block runs after those that it refers to, so they can be
/// listed in any order.
public struct Scheme: Sendable {
  private(set) var blocks: [(block: Block, source: Hierarchy.Element?)]

  /// With a `source`, the blocks start from that element's frame, as do those of nested schemes that have
  /// no source of their own. Otherwise each block starts from what its element was added in.
  public init(in source: Hierarchy.Element? = nil, _ blocks: [Block], nesting schemes: [Scheme] = []) {
    self.blocks =
      blocks.map { ($0, source) } + schemes.flatMap(\.blocks).map { ($0.block, $0.source ?? source) }
  }
}
