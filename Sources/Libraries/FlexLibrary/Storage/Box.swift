/// A node of a tree: a reference, not counted, to a record in a `BoxTable`.
///
/// Invariant: a box is used only while its table lives and until the table has freed it. Its style lives at
/// least as long, because the box counts as one of the style's users. Its interior is initialised unless the box
/// is empty. Debug builds check that no empty box's interior is used.
struct Box: Equatable {
  /// What a box holds, which decides how it is measured.
  enum Kind: UInt8 {
    case empty
    /// A leaf that `FlexContent` closures measure.
    case closureLeaf
    /// A leaf that the tree's `FlexMeasurer` measures.
    case measurerLeaf
    /// A box with children, or a grid, whose tracks give it a size even without any.
    case container
  }

  /// What every box has, and all that a loop over items reads of an empty one. 64 bytes, or one cache line.
  struct Record {
    var style: SharedStyle
    var nextItem: Box?
    var frame: Frame = .zero
    /// Working memory for the parent: the size along its main axis, or an absolute box's place in a block's flow.
    var mainSize: Float = 0
    var findings: BoxFlags = .isDirty
    fileprivate(set) var kind: Kind = .empty
    /// How many answers were computed since the box was last laid out; see `PassMemo`.
    var questionCount: UInt8 = 0
    /// The tree as the app built it. Children are linked from last to first, so appending one takes no search.
    var previousSibling: Box?
    /// The parent's index in the table. A reference would not fit in the line.
    var parentIndex: UInt32 = Box.noParent
    /// How many bytes after this record its interior lies.
    let interiorOffset: UInt32
    var id: FlexTree.NodeID
  }

  /// What only a box with children or content has. 64 bytes too. The `BoxTable` decides where it lies.
  struct Interior {
    /// The boxes that take part in this box's layout, in layout order. The survey builds this list: it leaves out
    /// hidden children, looks through `display: contents` and sorts by `order`.
    var firstItem: Box?
    var lastChild: Box?
    var cache: LayoutCache = LayoutCache()
    /// For a leaf, the number of its content. For a container, the bytes of scratch memory that it needs.
    var number: Int32 = 0
    /// The index of the one child below which something changed, if the findings say that there is one.
    var changedChild: UInt32 = 0
  }

  @_transparent static var noParent: UInt32 { .max }

  private let pointer: UnsafeMutablePointer<Record>

  init(_ pointer: UnsafeMutablePointer<Record>) { self.pointer = pointer }

  var record: Record {
    @_transparent unsafeAddress { UnsafePointer(pointer) }
    @_transparent nonmutating unsafeMutableAddress { pointer }
  }

  var interior: Interior {
    @_transparent unsafeAddress { UnsafePointer(interiorAddress) }
    @_transparent nonmutating unsafeMutableAddress { interiorAddress }
  }

  @_transparent private var interiorAddress: UnsafeMutablePointer<Interior> {
    assert(kind != .empty)
    return rawInterior.assumingMemoryBound(to: Interior.self)
  }

  @_transparent private var rawInterior: UnsafeMutableRawPointer {
    UnsafeMutableRawPointer(pointer) + Int(record.interiorOffset)
  }

  /// A box that stops being empty gets a new interior.
  @inline(__always) func setKind(_ new: Kind) {
    let wasEmpty: Bool = kind == .empty
    record.kind = new
    if wasEmpty, new != .empty { rawInterior.initializeMemory(as: Interior.self, to: Interior()) }
  }

  var style: BoxStyle {
    @_transparent unsafeAddress { UnsafePointer(pointer.pointee.style.address) }
    @_transparent nonmutating unsafeMutableAddress { pointer.pointee.style.address }
  }

  var frame: Frame {
    @_transparent _read { yield record.frame }
    @_transparent nonmutating _modify { yield &record.frame }
  }

  var cache: LayoutCache {
    @_transparent _read { yield interior.cache }
    @_transparent nonmutating _modify { yield &interior.cache }
  }

  var findings: BoxFlags {
    @_transparent _read { yield record.findings }
    @_transparent nonmutating _modify { yield &record.findings }
  }

  var mainSize: Float {
    @_transparent get { record.mainSize }
    @_transparent nonmutating set { record.mainSize = newValue }
  }

  @_transparent var kind: Kind { record.kind }
  @_transparent var hasParent: Bool { record.parentIndex != Self.noParent }
  @_transparent var hasContent: Bool { kind == .closureLeaf || kind == .measurerLeaf }

  /// Whether the style has any of these traits.
  @_transparent func has(_ traits: Traits) -> Bool { style.traits.rawValue & traits.rawValue != 0 }

  /// Whether any of these findings is set.
  @_transparent func found(_ any: BoxFlags) -> Bool { findings.rawValue & any.rawValue != 0 }
}
