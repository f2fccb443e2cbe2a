import LayoutEngine

/// The styles that a file has had lately, by their source text. A feed writes the same few styles on up to
/// millions of nodes, and finding one here costs far less than reading it again.
final class StyleCache {
  /// The same text can mean another style under another font size, direction or custom property.
  struct Key: Hashable {
    let source: ArraySlice<UInt8>
    let inherited: StyleContext.Inherited

    func hash(into hasher: inout Hasher) {
      source.withUnsafeBytes { hasher.combine(bytes: $0) }
      hasher.combine(inherited.fontSize?.bitPattern ?? 0)
      hasher.combine(inherited.variables)
    }
  }

  /// A style, and what its node's children inherit.
  typealias Entry = (style: FlexStyle, inherited: StyleContext.Inherited, statesFlexDirection: Bool)

  private static let capacity: Int = 1024

  private var entries: [Key: Entry] = [:]

  /// The properties for which any style has said `inherit`.
  private(set) var inheritedLonghands: [Longhand] = []

  func noteInheritance(of longhands: [Longhand]) {
    inheritedLonghands += longhands.filter { new in !inheritedLonghands.contains { $0 === new } }
  }

  subscript(key: Key) -> Entry? { entries[key] }

  func store(_ entry: Entry, for key: Key) {
    if entries.count == Self.capacity { entries.removeAll(keepingCapacity: true) }
    entries[key] = entry
  }
}
