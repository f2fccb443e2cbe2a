/// What changed among the children of a wide container since its last layout, so that the next need not visit the
/// others. It is a reference, not counted, to a value in the tree's arena.
///
/// Invariant: a box has the mark `isInLog` exactly while it has a note. The log of a dirty container has no notes, and
/// its `childCount` may be stale.
@dynamicMemberLookup struct ChangeLog {
  struct Note {
    let box: LayoutBox
    /// At most what the box added to the container's intrinsic widths before it changed.
    let widths: IntrinsicWidths
    fileprivate var next: UnsafeMutablePointer<Note>?
  }

  struct Notes: Sequence, IteratorProtocol {
    fileprivate var first: UnsafeMutablePointer<Note>?

    @inline(__always) mutating func next() -> Note? {
      guard let note = first?.pointee else { return nil }
      first = note.next
      return note
    }
  }

  struct State {
    fileprivate(set) var notes: Notes = Notes()
    fileprivate(set) var noteCount: Int = 0
    var childCount: Int = 0
    /// The traits that any item has, or had since the last survey.
    var traits: Traits = []
    /// Whether the items are the container's own children, in their order.
    var itemsAreChildren: Bool = true
    /// Whether an item came, went, or took another place in the order or in a grid.
    var hasOtherItems: Bool = false
    /// At most what the children that went added to the container's intrinsic widths.
    fileprivate(set) var lostWidths: IntrinsicWidths = .zero
    var grid: UnsafeMutablePointer<Kept<KeptGrid>>?
  }

  /// With fewer children, to visit them all costs about as much as to keep a log.
  static var leastChildCount: Int { 16 }
  /// Dropping a note searches for it, so there is a limit. Past it, all children are visited.
  private static var greatestNoteCount: Int { 256 }

  let state: UnsafeMutablePointer<State>

  subscript<Value>(dynamicMember key: WritableKeyPath<State, Value>) -> Value {
    @_transparent get { state.pointee[keyPath: key] }
    @_transparent nonmutating set { state.pointee[keyPath: key] = newValue }
  }

  subscript<Value>(dynamicMember key: KeyPath<State, Value>) -> Value {
    @_transparent get { state.pointee[keyPath: key] }
  }

  /// Gives a child a note, unless it has one. Returns false if the log is full.
  @inline(__always)
  func add(_ child: LayoutBox, widths: @autoclosure () -> IntrinsicWidths, in arena: inout Arena) -> Bool {
    guard !child.isMarked(.isInLog) else { return true }
    guard state.pointee.noteCount < Self.greatestNoteCount else { return false }
    child.record.marks.insert(.isInLog)
    state.pointee.noteCount &+= 1
    state.pointee.notes.first = arena.allocate(bytes: MemoryLayout<Note>.stride)
      .initializeMemory(
        as: Note.self, to: Note(box: child, widths: widths(), next: state.pointee.notes.first))
    return true
  }

  /// Notes that a child goes.
  func drop(_ child: LayoutBox, in arena: inout Arena) {
    var (earlier, next): (UnsafeMutablePointer<Note>?, UnsafeMutablePointer<Note>?) = (
      nil, child.isMarked(.isInLog) ? state.pointee.notes.first : nil
    )
    while let note = next, note.pointee.box != child { (earlier, next) = (note, note.pointee.next) }
    state.pointee.lostWidths.raise(to: next?.pointee.widths ?? child.parent?.formerWidths(of: child) ?? .zero)
    guard let note = next else { return }
    if let earlier {
      earlier.pointee.next = note.pointee.next
    } else {
      state.pointee.notes.first = note.pointee.next
    }
    free(note, in: &arena)
  }

  func clear(in arena: inout Arena) {
    while let note = state.pointee.notes.first {
      state.pointee.notes.first = note.pointee.next
      free(note, in: &arena)
    }
    (state.pointee.hasOtherItems, state.pointee.lostWidths) = (false, .zero)
  }

  private func free(_ note: UnsafeMutablePointer<Note>, in arena: inout Arena) {
    note.pointee.box.record.marks.subtract([.isInLog, .isMisplaced])
    state.pointee.noteCount &-= 1
    arena.free(note, bytes: MemoryLayout<Note>.stride)
  }
}

extension Solver {
  /// Gives a container that was just surveyed an empty log if it is wide, and else none.
  @inline(never) func renewLog(of box: LayoutBox, after items: ItemSurvey) {
    guard max(items.count, items.childCount) >= ChangeLog.leastChildCount, workspace.usesFastPaths else {
      return removeLog(of: box)
    }
    let log: ChangeLog =
      box.log
      ?? ChangeLog(
        state: workspace.arena.allocate(bytes: MemoryLayout<ChangeLog.State>.stride)
          .initializeMemory(as: ChangeLog.State.self, to: ChangeLog.State()))
    box.log = log
    (log.childCount, log.traits) = (items.childCount, items.traits)
    log.itemsAreChildren = !items.hasContentsNode && !items.traits.contains(.hasOrder)
  }

  @inline(__always) func removeLog(of box: LayoutBox) {
    if let log = box.log { remove(log, of: box) }
  }

  @inline(never) private func remove(_ log: ChangeLog, of box: LayoutBox) {
    log.clear(in: &workspace.arena)
    removeKeptGrid(from: log)
    workspace.arena.free(log.state, bytes: MemoryLayout<ChangeLog.State>.stride)
    box.log = nil
  }
}
