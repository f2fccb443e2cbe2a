/// A node of a tree: a reference, not counted, to a record in a `BoxTable`.
///
/// Invariant: a box is used only while its table lives and until the table has freed it. Its style lives at
/// least as long, because the box counts as one of the style's users.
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

  /// 128 bytes, or two cache lines.
  struct Record {
    var style: SharedStyle
    /// The boxes that take part in this box's layout, in layout order. The survey builds this list: it leaves out
    /// hidden children, looks through `display: contents` and sorts by `order`.
    var firstItem: Box?
    var nextItem: Box?
    var frame: Frame = .zero
    /// Working memory for the parent: the size along its main axis, or an absolute box's place in a block's flow.
    var mainSize: Float = 0
    var findings: BoxFlags = .isDirty
    var kind: Kind = .empty
    /// How many answers were computed since the box was last laid out; see `PassMemo`.
    var questionCount: UInt8 = 0
    var cache: LayoutCache = LayoutCache()
    /// For a leaf, the number of its content. For a container, the bytes of scratch memory that it needs.
    var number: Int32 = 0
    /// The index of the one child below which something changed, if the findings say that there is one.
    var changedChild: UInt32 = 0
    /// The tree as the app built it. Children are linked from last to first, so appending one takes no search.
    var parent: Box?
    var lastChild: Box?
    var previousSibling: Box?
    var id: FlexTree.NodeID
  }

  private let pointer: UnsafeMutablePointer<Record>

  init(_ pointer: UnsafeMutablePointer<Record>) { self.pointer = pointer }

  var record: Record {
    @_transparent unsafeAddress { UnsafePointer(pointer) }
    @_transparent nonmutating unsafeMutableAddress { pointer }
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
    @_transparent _read { yield record.cache }
    @_transparent nonmutating _modify { yield &record.cache }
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
  @_transparent var hasContent: Bool { kind == .closureLeaf || kind == .measurerLeaf }

  /// Whether the style has any of these traits.
  @_transparent func has(_ traits: Traits) -> Bool { style.traits.rawValue & traits.rawValue != 0 }

  /// Whether any of these findings is set.
  @_transparent func found(_ any: BoxFlags) -> Bool { findings.rawValue & any.rawValue != 0 }
}
