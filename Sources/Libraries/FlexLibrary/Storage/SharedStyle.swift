/// A reference to a style in a `StyleTable`.
///
/// Invariant: an entry is followed by the first `blockCount` blocks of its style's `StyleBytes`.
struct SharedStyle: Equatable {
  struct Entry: ~Copyable {
    /// First, so that its address is the entry's.
    var style: BoxStyle
    var userCount: Int32 = 0
    let hash: UInt32
    let blockCount: UInt8
    /// Whether it is in a bucket, where other boxes can find it.
    var isListed: Bool = false
    /// The next entry of the same bucket.
    var next: SharedStyle?
    let referenced: UnsafeMutablePointer<Kept<ReferencedValues>>?
  }

  let entry: UnsafeMutablePointer<Entry>

  @_transparent var address: UnsafeMutablePointer<BoxStyle> {
    UnsafeMutableRawPointer(entry).assumingMemoryBound(to: BoxStyle.self)
  }

  @_transparent var blocks: UnsafeMutableRawPointer { UnsafeMutableRawPointer(entry + 1) }

  @inline(__always) var css: DeclaredStyle {
    DeclaredStyle(blocks: blocks, count: Int(entry.pointee.blockCount), referenced: entry.pointee.referenced)
  }

  @inline(__always) func holds(_ style: borrowing FlexStyle) -> Bool {
    guard style.withBytes({ $0.equals(Int(entry.pointee.blockCount), blocksAt: blocks) }) else {
      return false
    }
    return entry.pointee.referenced == nil ? style.references === nil : holdsReferences(of: style)
  }

  @inline(never) private func holdsReferences(of style: borrowing FlexStyle) -> Bool {
    entry.pointee.referenced.unsafelyUnwrapped.pointee.value.source == style.references
  }
}
