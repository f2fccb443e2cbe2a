/// The origin or the length of a slot: the value that one block stores and other blocks read.
struct Quantity {
  let slot: Slot
  let isLength: Bool

  /// A unique number, below twice the number of slots.
  var index: Int { 2 * slot.index + (isLength ? 1 : 0) }
}

/// What each block of a draft really depends on, found by walking the steps backwards.
///
/// A fixed length does not depend on the constraints before it, and an origin that is aligned at the start
/// does not depend on any length. Counting such steps as dependencies would report cycles where there are
/// none.
struct BlockInputs {
  /// One block on one axis, as ranges of `inputs` and `steps`.
  struct Entry {
    let output: Quantity
    let inputs: Range<Int>
    let steps: Range<Int>
  }

  private(set) var blocks: [Entry] = []
  private(set) var inputs: [Quantity] = []
  /// The steps that affect each block's output, from its last to its first.
  private(set) var steps: [Step] = []
  private var needsOrigin: Bool = false
  private var needsLength: Bool = false

  init(_ draft: [Step]) {
    blocks.reserveCapacity(draft.count / 2)
    inputs.reserveCapacity(draft.count)
    steps.reserveCapacity(draft.count)
    var start: Int = 0
    for index in draft.indices {
      switch draft[index].operation {
      case .fill, .place:
        add(constraints: draft.span.extracting(start..<index), last: draft[index])
        start = index + 1
      default: break
      }
    }
  }

  private mutating func add(constraints: Span<Step>, last: Step) {
    let (firstInput, firstStep): (Int, Int) = (inputs.count, steps.count)
    needsOrigin = last.operation == .place
    needsLength = last.a != 0
    read(last.slot, length: needsOrigin && needsLength)
    steps.append(last)
    for index in constraints.indices.reversed() where matters(constraints[index]) {
      steps.append(constraints[index])
      trace(constraints[index])
    }
    blocks.append(
      Entry(
        output: Quantity(slot: last.slot, isLength: last.operation == .fill),
        inputs: firstInput..<inputs.count,
        steps: firstStep..<steps.count))
  }

  private func matters(_ step: Step) -> Bool {
    switch step.operation {
    case .alignAfter, .alignBefore, .alignCenter, .shift, .baseline: needsOrigin
    case .size, .grow, .atLeast, .atMost, .enclose, .resize, .clamp, .viewport, .contentWidth, .contentHeight:
      needsLength
    default: needsOrigin || needsLength
    }
  }

  /// Records what a step reads, and updates which parts of the working interval are needed before that step.
  private mutating func trace(_ step: Step) {
    switch step.operation {
    case .bounds, .frame, .interval:
      if step.operation != .interval {
        read(step.slot, origin: needsOrigin && step.operation == .frame, length: needsLength)
      }
      (needsOrigin, needsLength) = (false, false)
    case .alignAfter, .alignBefore, .alignCenter:
      readAnchor(step)
      (needsOrigin, needsLength) = (false, needsLength || step.operation != .alignAfter)
    case .limitAfter, .limitBefore, .pullAfter, .pullBefore:
      readAnchor(step)
      needsOrigin = needsLength || step.operation != .pullAfter
      needsLength = needsLength && step.operation != .pullBefore
    case .shift: read(step.slot, origin: step.a != 0, length: step.b != 0)
    case .custom:
      read(step.slot, origin: true, length: true)
      (needsOrigin, needsLength) = (true, true)
    case .grow, .atLeast, .atMost: read(step.slot, length: true)
    case .size, .enclose:
      read(step.slot, origin: step.operation == .enclose, length: true)
      needsLength = false
    case .contentHeight:
      read(Slot(step.slot.element, .horizontal), length: true)
      needsLength = false
    case .resize: needsLength = step.a != 0
    case .baseline, .inset, .clamp, .viewport, .contentWidth: break
    case .wrap, .followWrap, .naturalWidth, .fix, .fill, .place, .mirror, .keep:
      preconditionFailure("a draft has no such constraint")
    }
  }

  private mutating func readAnchor(_ step: Step) { read(step.slot, origin: true, length: step.a != 0) }

  private mutating func read(_ slot: Slot, origin: Bool = false, length: Bool = false) {
    if origin { inputs.append(Quantity(slot: slot, isLength: false)) }
    if length { inputs.append(Quantity(slot: slot, isLength: true)) }
  }
}
