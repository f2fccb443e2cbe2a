/// One run through a plan's steps, from first to last. There is no recursion, iteration or solving.
///
/// Invariant: `intervals` has a place for each slot of the plan. `frames` ensures that, and no pass outlives
/// it.
struct Pass {
  private let intervals: UnsafeMutableBufferPointer<Interval>
  private let size: Size
  private let callbacks: Callbacks?

  /// Runs a plan and returns the frames of its elements.
  ///
  /// `memory` is cleared first. A step may multiply a value that is not stored yet by 0, and if an earlier
  /// pass had left infinity there, the result would not be a number.
  static func frames(
    of plan: LayoutPlan, in size: Size, memory: inout [Interval], measure: (Int, Float) -> Size
  ) -> [Frame] {
    if memory.count < plan.slotCount { memory = Array(repeating: .zero, count: plan.slotCount) }
    return memory.withUnsafeMutableBufferPointer { intervals in
      intervals[..<plan.slotCount].update(repeating: .zero)
      let pass: Pass = Pass(intervals: intervals, size: size, callbacks: plan.callbacks)
      plan.steps.withUnsafeBufferPointer { pass.run($0, measure: measure) }
      return Array(unsafeUninitializedCapacity: plan.elementCount) { frames, count in
        for element in 0..<plan.elementCount { frames[element] = pass.frame(of: element) }
        count = plan.elementCount
      }
    }
  }

  @inline(never) private func run(_ steps: UnsafeBufferPointer<Step>, measure: (Int, Float) -> Size) {
    let pass: Pass = self
    var state: State = State(source: .zero, working: .zero, didWrap: false)
    for step in steps { state = pass.perform(step, from: state, measure: measure) }
  }

  /// Performs one step, as `Operation` describes it. The state goes in and out by value, which lets the
  /// compiler keep it in registers.
  @inline(__always) private func perform(_ step: Step, from state: State, measure: (Int, Float) -> Size)
    -> State
  {
    let (source, working): (Interval, Interval) = (state.source, state.working)
    let index: Int = step.slot.index
    var a: Double { Double(step.a) }
    var b: Double { Double(step.b) }
    var slot: Interval { intervals[index] }
    var anchor: Double { slot.origin + a * slot.length + b }
    switch step.operation {
    case .bounds:
      let inside: Interval = Interval(origin: 0, length: slot.length).inset(a, b)
      return State(source: inside, working: inside, didWrap: state.didWrap)
    case .enter: return State(source: slot, working: slot, didWrap: state.didWrap)
    case .frame: return state.with(slot)
    case .interval: return state.with(Interval(origin: a, length: b))

    case .alignAfter: return state.moved(to: anchor)
    case .alignBefore: return state.moved(to: anchor - working.length)
    case .alignCenter: return state.moved(to: anchor - working.length / 2)
    case .limitAfter: return state.spanning(max(working.origin, anchor), max(working.end, anchor))
    case .limitBefore: return state.spanning(min(working.origin, anchor), min(working.end, anchor))
    case .pullAfter: return state.spanning(anchor, max(working.end, anchor))
    case .pullBefore: return state.spanning(min(working.origin, anchor), anchor)

    case .shift: return state.moved(to: working.origin + a * slot.origin + b * slot.length)
    case .baseline: return state.moved(to: working.origin + a * baseline(of: step.slot.element))
    case .inset: return state.with(working.inset(a, b))
    case .wrap:
      let wraps: Bool = working.origin + slot.length > source.end + Double(fitTolerance)
      return State(source: source, working: working, didWrap: wraps).moved(
        to: wraps ? source.origin : working.origin)
    case .followWrap: return state.didWrap ? state.with(Interval(origin: working.end + a, length: 0)) : state
    case .custom: return state.with(transform(working, by: Int(step.a), reference: slot))

    case .size: return state.resized(to: slot.length * a / b)
    case .grow: return state.resized(to: working.length + a * slot.length + b)
    case .atLeast: return state.resized(to: max(working.length, slot.length))
    case .atMost: return state.resized(to: min(working.length, slot.length))
    case .enclose: return state.resized(to: slot.end + a)
    case .reach: return state.resized(to: max(working.length, slot.end + a))
    case .resize: return state.resized(to: a * working.length + b)
    case .clamp: return state.resized(to: min(max(working.length, a), b))
    case .viewport: return state.resized(to: viewportLength(along: step.slot, otherwise: working.length))
    case .naturalWidth: return state.resized(to: Double(measure(step.slot.element, .infinity).width))
    case .contentWidth:
      return state.resized(to: Double(measure(step.slot.element, Float(working.length)).width))
    case .contentHeight:
      let width: Double = intervals[Slot(step.slot.element, .horizontal).index].length
      return state.resized(to: Double(measure(step.slot.element, Float(width)).height))

    case .fix:
      intervals[index].length = a
      return state.with(source)
    case .fill:
      intervals[index].length = max(0, a * working.length + b)
      return state.with(source)
    case .place:
      intervals[index].origin = working.origin + a * (working.length - slot.length) + b
      return state.with(source)
    case .mirror:
      intervals[index].origin = source.length - slot.end
      return state
    case .keep:
      intervals[index] = working
      return state
    }
  }

  private func viewportLength(along slot: Slot, otherwise own: Double) -> Double {
    let length: Float = slot.isHorizontal ? size.width : size.height
    return length.isFinite ? Double(length) : own
  }

  @inline(never) private func baseline(of element: Int) -> Double {
    Double(callbacks?.baseline(of: element) ?? 0)
  }

  @inline(never) private func transform(_ working: Interval, by number: Int, reference: Interval) -> Interval
  {
    callbacks?.transforms[number](working, reference) ?? working
  }

  @inline(__always) private func frame(of element: Int) -> Frame {
    let x: Interval = intervals[Slot(element, .horizontal).index]
    let y: Interval = intervals[Slot(element, .vertical).index]
    return Frame(x: Float(x.origin), y: Float(y.origin), width: Float(x.length), height: Float(y.length))
  }
}

/// What one step hands to the next. Its methods return it with another working interval.
private struct State {
  let source: Interval
  let working: Interval
  let didWrap: Bool

  func with(_ working: Interval) -> State { State(source: source, working: working, didWrap: didWrap) }
  func moved(to origin: Double) -> State { with(Interval(origin: origin, length: working.length)) }
  func resized(to length: Double) -> State { with(Interval(origin: working.origin, length: length)) }
  func spanning(_ start: Double, _ end: Double) -> State {
    with(Interval(origin: start, length: end - start))
  }
}
