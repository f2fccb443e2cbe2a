/// A node of a tree: a reference, not counted, to a record in the tree's arena.
///
/// Invariant: a box is used only while its tree lives and until the tree has freed it. Its style lives at least as
/// long, because the box counts as one of the style's users. A container has an `Interior`, a leaf with content has a
/// `Leaf`, and an empty box has neither. Debug builds check that only the right one is used.
struct LayoutBox: Equatable {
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

  /// What every box has, and all that a loop over items reads of an empty one.
  struct Record {
    var style: SharedStyle
    var nextItem: LayoutBox?
    var interior: UnsafeMutableRawPointer?
    /// Working memory for the parent: the size along its main axis, the rest of `stackTop`, an absolute box's place
    /// in a block's flow, or an item's index in a `KeptGrid`.
    var mainSize: Float = 0
    var findings: BoxFlags = .isDirty
    var kind: Kind = .empty
    var marks: BoxMarks = []
    var frame: Frame = .zero
    /// Tells the node from others that had the same record.
    var stamp: UInt32
    var tag: Tag = Tag()
    /// The tree as the app built it. A container knows its last child, so appending one takes no search.
    var previousSibling: LayoutBox?
    var nextSibling: LayoutBox?
    var parent: LayoutBox?

    /// How many answers were computed since the box was last laid out; see `PassMemo`.
    var questionCount: UInt8 {
      @_transparent get { marks.count }
      @_transparent set { marks.count = newValue }
    }
  }

  /// What only a container has. A block's is followed by its `BlockMargins`.
  struct Interior {
    var cache: LayoutCache = LayoutCache()
    /// The boxes that take part in this box's layout, in layout order. The survey builds this list: it leaves out
    /// hidden children, looks through `display: contents` and sorts by `order`.
    var firstItem: LayoutBox?
    var lastChild: LayoutBox?
    /// The box's `log` if it has the mark `hasLog`, and else its `changedChild`.
    fileprivate var changes: UnsafeMutableRawPointer?

    /// The one child in or below which something changed, if the findings say that there is one.
    var changedChild: LayoutBox? {
      @inline(__always) get { changes.map { LayoutBox($0.assumingMemoryBound(to: Record.self)) } }
      @inline(__always) set { changes = UnsafeMutableRawPointer(newValue?.pointer) }
    }
  }

  /// What only a leaf with content has. The box's kind says which of the two properties is valid.
  struct Leaf {
    var cache: LayoutCache = LayoutCache()
    private var content: Int = 0

    @inline(__always) var contentID: Int32 {
      get { Int32(truncatingIfNeeded: content) }
      set { content = Int(newValue) }
    }

    @inline(__always) var closures: UnsafeMutablePointer<Kept<FlexContent>> {
      get { UnsafeMutablePointer(bitPattern: content).unsafelyUnwrapped }
      set { content = Int(bitPattern: newValue) }
    }
  }

  private let pointer: UnsafeMutablePointer<Record>

  init(_ pointer: UnsafeMutablePointer<Record>) { self.pointer = pointer }

  @_transparent var address: UInt { UInt(bitPattern: pointer) }

  var record: Record {
    @_transparent unsafeAddress { UnsafePointer(pointer) }
    @_transparent nonmutating unsafeMutableAddress { pointer }
  }

  var interior: Interior {
    @_transparent unsafeAddress { UnsafePointer(part(isValid: kind == .container)) }
    @_transparent nonmutating unsafeMutableAddress { part(isValid: kind == .container) }
  }

  var leaf: Leaf {
    @_transparent unsafeAddress { UnsafePointer(part(isValid: hasContent)) }
    @_transparent nonmutating unsafeMutableAddress { part(isValid: hasContent) }
  }

  /// Both an interior and a leaf start with one.
  var cache: LayoutCache {
    @_transparent unsafeAddress { UnsafePointer(part(isValid: kind != .empty)) }
    @_transparent nonmutating unsafeMutableAddress { part(isValid: kind != .empty) }
  }

  /// Only a wide container has one.
  var log: ChangeLog? {
    @inline(__always) get {
      guard isMarked(.hasLog) else { return nil }
      return ChangeLog(
        state: interior.changes.unsafelyUnwrapped.assumingMemoryBound(to: ChangeLog.State.self))
    }
    @inline(__always) nonmutating set {
      interior.changes = UnsafeMutableRawPointer(newValue?.state)
      if newValue == nil { record.marks.remove(.hasLog) } else { record.marks.insert(.hasLog) }
    }
  }

  /// Initialised if the findings have `hasBlockMargins`.
  var blockMargins: BlockMargins {
    @_transparent unsafeAddress { UnsafePointer(marginsAddress) }
    @_transparent nonmutating unsafeMutableAddress { marginsAddress }
  }

  @_transparent private var marginsAddress: UnsafeMutablePointer<BlockMargins> {
    part(at: MemoryLayout<Interior>.stride, isValid: kind == .container && style.mode == .block)
  }

  @_transparent private func part<Part>(at offset: Int = 0, isValid: Bool) -> UnsafeMutablePointer<Part> {
    assert(isValid)
    return (record.interior.unsafelyUnwrapped + offset).assumingMemoryBound(to: Part.self)
  }

  /// The style as it was given.
  @inline(__always) var css: DeclaredStyle { pointer.pointee.style.css }

  var style: BoxStyle {
    @_transparent unsafeAddress { UnsafePointer(pointer.pointee.style.address) }
    @_transparent nonmutating unsafeMutableAddress { pointer.pointee.style.address }
  }

  var frame: Frame {
    @_transparent _read { yield record.frame }
    @_transparent nonmutating _modify { yield &record.frame }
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
  @_transparent var parent: LayoutBox? { record.parent }
  @_transparent var hasContent: Bool { kind == .closureLeaf || kind == .measurerLeaf }

  /// Whether the style has any of these traits.
  @_transparent func has(_ traits: Traits) -> Bool { style.traits.rawValue & traits.rawValue != 0 }

  @_transparent func isMarked(_ mark: BoxMarks) -> Bool { record.marks.rawValue & mark.rawValue != 0 }

  /// Whether any of these findings is set.
  @_transparent func found(_ any: BoxFlags) -> Bool { findings.rawValue & any.rawValue != 0 }
}
