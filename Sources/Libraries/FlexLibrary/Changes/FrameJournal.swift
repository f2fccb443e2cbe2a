/// The boxes whose frames may have changed since the app last asked, each with the frame that it had then.
///
/// Invariant: the first `count` entries are initialised. A box has the mark `isInJournal` exactly while it has one.
struct FrameJournal: ~Copyable {
  private struct Entry {
    let box: LayoutBox
    let frame: Frame
    /// Tells whether the box was freed since.
    let stamp: UInt32
  }

  private var entries: UnsafeMutablePointer<Entry>?
  private var count: UInt32 = 0
  private var capacity: UInt32 = 0

  deinit { entries?.deallocate() }

  @inline(__always) var isOpen: Bool { entries != nil }

  /// Opens the journal, with room for at least so many boxes.
  @inline(never) mutating func reserve(_ boxCount: Int) {
    guard boxCount > capacity else { return }
    let larger: UnsafeMutablePointer<Entry> = .allocate(capacity: boxCount)
    if let entries { larger.moveInitialize(from: entries, count: Int(count)) }
    entries?.deallocate()
    (entries, capacity) = (larger, UInt32(boxCount))
  }

  /// The journal must be open.
  @inline(__always) mutating func add(_ box: LayoutBox, frame: Frame) {
    guard !box.isMarked(.isInJournal) else { return }
    if _slowPath(count == capacity) { reserve(2 * Int(capacity)) }
    box.record.marks.insert(.isInJournal)
    (entries.unsafelyUnwrapped + Int(count)).initialize(
      to: Entry(box: box, frame: frame, stamp: box.record.stamp))
    count &+= 1
  }

  /// Empties the journal, and visits each box that is alive and has another frame.
  @inline(__always) mutating func drain(_ visit: (LayoutBox) -> Void) {
    let all: UnsafeBufferPointer<Entry> = UnsafeBufferPointer(start: entries, count: Int(count))
    count = 0
    for entry in all where entry.box.record.stamp == entry.stamp {
      entry.box.record.marks.remove(.isInJournal)
      if entry.box.frame != entry.frame { visit(entry.box) }
    }
  }
}

extension Solver {
  /// Call this before a box is given a frame.
  @inline(__always) func noteFrame(of box: LayoutBox) {
    if workspace.journal.isOpen { workspace.journal.add(box, frame: box.frame) }
  }

  @inline(never) func noteFrames(of items: LayoutBox.Items) {
    for item in items { workspace.journal.add(item, frame: item.frame) }
  }

  /// No frame equals one that is indefinite, so a new box always counts as changed.
  @inline(never) func noteNewBox(_ box: LayoutBox) {
    workspace.journal.add(box, frame: Frame(x: .indefinite, y: 0, width: 0, height: 0))
  }
}
