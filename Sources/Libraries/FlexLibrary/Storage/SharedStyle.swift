/// A reference to a style in a `StyleTable`.
///
/// Invariant: an entry is followed by the first `blockCount` blocks of its style's `StyleBytes`.
struct SharedStyle: Equatable {
  struct Entry: ~Copyable {
    /// First, so that its address is the entry's.
    var style: BoxStyle
    var userCount: Int32
    var hash: UInt32
    var blockCount: UInt8
    /// Whether it is in a bucket, where other boxes can find it.
    var isListed: Bool
    /// The next entry of the same bucket.
    var next: SharedStyle?
    var referenced: UnsafeMutablePointer<Kept<ReferencedValues>>?
  }

  let entry: UnsafeMutablePointer<Entry>

  @_transparent var address: UnsafeMutablePointer<BoxStyle> {
    UnsafeMutableRawPointer(entry).assumingMemoryBound(to: BoxStyle.self)
  }

  @_transparent var blocks: UnsafeMutableRawPointer { UnsafeMutableRawPointer(entry + 1) }

  @inline(__always) var css: DeclaredStyle {
    DeclaredStyle(blocks: blocks, count: Int(entry.pointee.blockCount), referenced: entry.pointee.referenced)
  }

  /// Makes the entry for the blocks that were copied behind it.
  ///
  /// The style is prepared by code that is compiled three times. Most styles have only points and `auto`, and many set
  /// no more than sizes, gaps, padding and margins. Where that is a constant, most of the work falls away.
  @inline(__always)
  func initialize(hash: UInt32, blockCount: Int, referenced: UnsafeMutablePointer<Kept<ReferencedValues>>?) {
    let css: DeclaredStyle = DeclaredStyle(blocks: blocks, count: blockCount, referenced: referenced)
    if !css.hasOnlyPoints {
      prepare(css)
    } else if css.hasOnlyCommonNumbers {
      prepareCommon(css)
    } else {
      preparePoints(css)
    }
    entry.pointee.userCount = 0
    (entry.pointee.hash, entry.pointee.blockCount) = (hash, UInt8(truncatingIfNeeded: blockCount))
    (entry.pointee.isListed, entry.pointee.next, entry.pointee.referenced) = (false, nil, referenced)
  }

  @inline(never) private func prepare(_ css: DeclaredStyle) { address.initialize(to: BoxStyle(css)) }

  @inline(never) private func preparePoints(_ css: DeclaredStyle) {
    address.initialize(to: BoxStyle(css.knowingOnlyPoints))
  }

  @inline(never) private func prepareCommon(_ css: DeclaredStyle) {
    address.initialize(to: BoxStyle(css.knowingOnlyPoints.knowingOnlyCommonNumbers))
  }

  @inline(__always) func holds(_ bytes: StyleBytes) -> Bool {
    guard bytes.equals(Int(entry.pointee.blockCount), blocksAt: blocks) else { return false }
    guard let references = bytes.style.pointee.references else { return entry.pointee.referenced == nil }
    return holds(references)
  }

  @inline(never) private func holds(_ references: FlexStyle.References) -> Bool {
    entry.pointee.referenced?.pointee.value.source == references
  }
}
