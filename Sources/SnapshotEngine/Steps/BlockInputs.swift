/// The origin or the length of a slot: what a block stores, and what others wait for.
struct Quantity: Hashable {
  let slot: Slot
  let isLength: Bool
}

/// What the result of a block on one axis really depends on, found by walking its steps backwards.
///
/// A fixed length needs none of the constraints before it, and an origin at the start needs no length.
/// Counting those would report cycles where there are none.
struct BlockInputs {
  let output: Quantity
  private(set) var inputs: [Quantity] = []
  /// The steps that affect the output.
  private(set) var steps: [Step] = []
  private var needsOrigin: Bool = false
  private var needsLength: Bool = false

  /// `last` is the `fill` or `place` that follows `constraints`.
  init(constraints: ArraySlice<Step>, last: Step) {
    output = Quantity(slot: last.slot, isLength: last.operation == .fill)
    needsOrigin = !output.isLength
    needsLength = last.a != 0
    read(last.slot, length: needsOrigin && needsLength)
    steps.append(last)
    for step in constraints.reversed() where matters(step) {
      steps.append(step)
      trace(step)
    }
    steps.reverse()
  }

  private func matters(_ step: Step) -> Bool {
    switch step.operation {
    case .alignAfter, .alignBefore, .alignCenter, .shift, .baseline: needsOrigin
    case .size, .grow, .atLeast, .atMost, .enclose, .resize, .clamp, .viewport, .contentWidth, .contentHeight:
      needsLength
    default: needsOrigin || needsLength
    }
  }

  /// Turns what is needed after a step into what is needed before it.
  private mutating func trace(_ step: Step) {
    switch step.operation {
    case .frame, .interval:
      if step.operation == .frame { read(step.slot, origin: needsOrigin, length: needsLength) }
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
    case .bounds, .wrap, .followWrap, .naturalWidth, .fix, .fill, .place, .mirror, .keep:
      preconditionFailure("a draft has no such constraint")
    }
  }

  private mutating func readAnchor(_ step: Step) { read(step.slot, origin: true, length: step.a != 0) }

  private mutating func read(_ slot: Slot, origin: Bool = false, length: Bool = false) {
    if origin { inputs.append(Quantity(slot: slot, isLength: false)) }
    if length { inputs.append(Quantity(slot: slot, isLength: true)) }
  }
}
