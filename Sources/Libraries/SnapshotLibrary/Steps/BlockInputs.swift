/// The origin or the length of a slot: the value that one block stores and other blocks read.
struct Quantity {
  let slot: Slot
  let isLength: Bool

  /// A unique number, below twice the number of slots.
  var index: Int { 2 &* slot.index &+ (isLength ? 1 : 0) }
}

/// What each block of a draft really depends on, found by walking the steps backwards.
///
/// A fixed length does not depend on the constraints before it, and an origin that is aligned at the start
/// does not depend on any length. Counting such steps as dependencies would report cycles where there are
/// none.
struct BlockInputs: ~Copyable {
  /// One block on one axis. Its parts of `inputs` and `steps` start where those of the entry before end. It is
  /// not private, since Swift 6.3 then fails to compile a debug build.
  struct Entry {
    /// The slot that it stores, or the first of them.
    let output: Slot
    let inputEnd: Int32
    let stepEnd: Int32
  }

  /// The first entry stands for no block.
  private var entries: Buffer<Entry>
  /// The `index` of each quantity that a block reads.
  private(set) var inputs: Buffer<Int32>
  /// The steps that affect each block's output, from its last to its first.
  private(set) var steps: Buffer<Step>
  /// For each quantity, the block that stores it, or -1.
  private(set) var writers: Buffer<Int32>

  init(elementCount: Int, slotCount: Int) {
    entries = Buffer(capacity: 5 * elementCount)
    entries.append(Entry(output: Slot(index: 0), inputEnd: 0, stepEnd: 0))
    inputs = Buffer(capacity: 10 * elementCount)
    steps = Buffer(capacity: 16 * elementCount)
    writers = Buffer(repeating: -1, count: 2 * slotCount)
  }

  var slotCount: Int { writers.count / 2 }
  @inline(__always) var blockCount: Int { entries.count &- 1 }

  func output(of block: Int) -> Slot { entries[block + 1].output }

  @inline(__always) func inputs(of block: Int) -> Range<Int> {
    Range(uncheckedBounds: (Int(entries[block].inputEnd), Int(entries[block &+ 1].inputEnd)))
  }

  @inline(__always) func steps(of block: Int) -> Range<Int> {
    Range(uncheckedBounds: (Int(entries[block].stepEnd), Int(entries[block &+ 1].stepEnd)))
  }

  /// A slot for a temporary guide.
  mutating func addSlot() -> Slot {
    writers.append(-1)
    writers.append(-1)
    return Slot(index: slotCount - 1)
  }

  /// Adds a block whose `last` step is a `fill` or a `place`.
  @inline(__always) mutating func add(constraints: UnsafeBufferPointer<Step>, last: Step) {
    var needs: Needs = Needs(origin: last.operation == .place, length: last.a != 0)
    read(last.slot, length: needs.origin && needs.length)
    steps.append(last)
    var index: Int = constraints.count
    while index > 0, needs.origin || needs.length {
      index &-= 1
      guard needs.matters(constraints[index]) else { continue }
      steps.append(constraints[index])
      trace(constraints[index], &needs)
    }
    writers[Quantity(slot: last.slot, isLength: last.operation == .fill).index] = Int32(
      truncatingIfNeeded: blockCount)
    finishBlock(last.slot)
  }

  /// Adds one block that places several elements in lines. It needs their sizes and the interval of each source, and
  /// its steps all matter.
  mutating func add(wrapping elements: [Int], by all: UnsafeBufferPointer<Step>, sources: [Quantity]) {
    for source in sources { inputs.append(Int32(source.index)) }
    for element in elements {
      for slot in [Slot(element, .horizontal), Slot(element, .vertical)] {
        read(slot, length: true)
        writers[Quantity(slot: slot, isLength: false).index] = Int32(truncatingIfNeeded: blockCount)
      }
    }
    for step in all.reversed() { steps.append(step) }
    finishBlock(Slot(elements[0], .horizontal))
  }

  @inline(__always) private mutating func finishBlock(_ output: Slot) {
    entries.append(Entry(output: output, inputEnd: Int32(inputs.count), stepEnd: Int32(steps.count)))
  }

  /// Records what a step reads, and updates which parts of the working interval are needed before that step.
  @inline(__always) private mutating func trace(_ step: Step, _ needs: inout Needs) {
    switch step.operation {
    case .bounds, .frame, .interval:
      if step.operation != .interval {
        read(step.slot, origin: needs.origin && step.operation == .frame, length: needs.length)
      }
      (needs.origin, needs.length) = (false, false)
    case .alignAfter, .alignBefore, .alignCenter:
      readAnchor(step)
      (needs.origin, needs.length) = (false, needs.length || step.operation != .alignAfter)
    case .limitAfter, .limitBefore, .pullAfter, .pullBefore:
      readAnchor(step)
      needs.origin = needs.length || step.operation != .pullAfter
      needs.length = needs.length && step.operation != .pullBefore
    case .shift: read(step.slot, origin: step.a != 0, length: step.b != 0)
    case .custom:
      read(step.slot, origin: true, length: true)
      (needs.origin, needs.length) = (true, true)
    case .grow, .atLeast, .atMost: read(step.slot, length: true)
    case .reach: read(step.slot, origin: true, length: true)
    case .size, .enclose:
      read(step.slot, origin: step.operation == .enclose, length: true)
      needs.length = false
    case .contentHeight:
      read(Slot(step.slot.element, .horizontal), length: true)
      needs.length = false
    case .resize: needs.length = step.a != 0
    case .baseline, .inset, .clamp, .viewport, .contentWidth: break
    case .enter, .wrap, .followWrap, .naturalWidth, .fix, .fill, .place, .mirror, .keep:
      preconditionFailure("a draft has no such constraint")
    }
  }

  @inline(__always) private mutating func readAnchor(_ step: Step) {
    read(step.slot, origin: true, length: step.a != 0)
  }

  @inline(__always) private mutating func read(_ slot: Slot, origin: Bool = false, length: Bool = false) {
    if origin { inputs.append(Int32(truncatingIfNeeded: Quantity(slot: slot, isLength: false).index)) }
    if length { inputs.append(Int32(truncatingIfNeeded: Quantity(slot: slot, isLength: true).index)) }
  }
}

/// The parts of the working interval that the later steps of a block depend on.
private struct Needs {
  var origin: Bool
  var length: Bool

  @inline(__always) func matters(_ step: Step) -> Bool {
    switch step.operation {
    case .alignAfter, .alignBefore, .alignCenter, .shift, .baseline: origin
    case .size, .grow, .atLeast, .atMost, .enclose, .reach, .resize, .clamp, .viewport, .contentWidth,
      .contentHeight:
      length
    default: true
    }
  }
}
