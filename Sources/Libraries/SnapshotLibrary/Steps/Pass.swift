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

  /// `Operation` describes the cases. This is one flat `switch` so that the working interval stays in
  /// registers. The interval is always assigned as a whole, because the compiler then needs fewer registers
  /// for it.
  @inline(never) private func run(_ steps: UnsafeBufferPointer<Step>, measure: (Int, Float) -> Size) {
    var source: Interval = .zero
    var working: Interval = .zero
    var didWrap: Bool = false
    for step in steps {
      let index: Int = step.slot.index
      var a: Double { Double(step.a) }
      var b: Double { Double(step.b) }
      var slot: Interval { intervals[index] }
      var anchor: Double { slot.origin + a * slot.length + b }
      switch step.operation {
      case .bounds:
        source = Interval(origin: 0, length: slot.length).inset(a, b)
        working = source
      case .frame: working = slot
      case .interval: working = Interval(origin: a, length: b)

      case .alignAfter: working = working.moved(to: anchor)
      case .alignBefore: working = working.moved(to: anchor - working.length)
      case .alignCenter: working = working.moved(to: anchor - working.length / 2)
      case .limitAfter: working = Interval(from: max(working.origin, anchor), to: max(working.end, anchor))
      case .limitBefore: working = Interval(from: min(working.origin, anchor), to: min(working.end, anchor))
      case .pullAfter: working = Interval(from: anchor, to: max(working.end, anchor))
      case .pullBefore: working = Interval(from: min(working.origin, anchor), to: anchor)

      case .shift: working = working.moved(to: working.origin + a * slot.origin + b * slot.length)
      case .baseline:
        working = working.moved(
          to: working.origin + a * baseline(of: step.slot.element))
      case .inset: working = working.inset(a, b)
      case .wrap:
        didWrap = working.origin + slot.length > source.end + Double(fitTolerance)
        if didWrap { working = working.moved(to: source.origin) }
      case .followWrap: if didWrap { working = Interval(origin: working.end + a, length: 0) }
      case .custom: working = transform(working, by: Int(step.a), reference: slot)

      case .size: working = working.resized(to: slot.length * a / b)
      case .grow: working = working.resized(to: working.length + a * slot.length + b)
      case .atLeast: working = working.resized(to: max(working.length, slot.length))
      case .atMost: working = working.resized(to: min(working.length, slot.length))
      case .enclose: working = working.resized(to: slot.end + a)
      case .resize: working = working.resized(to: a * working.length + b)
      case .clamp: working = working.resized(to: min(max(working.length, a), b))
      case .viewport:
        working = working.resized(to: viewportLength(along: step.slot, otherwise: working.length))
      case .naturalWidth:
        working = working.resized(to: Double(measure(step.slot.element, .infinity).width))
      case .contentWidth:
        working = working.resized(to: Double(measure(step.slot.element, Float(working.length)).width))
      case .contentHeight:
        let width: Double = intervals[Slot(step.slot.element, .horizontal).index].length
        working = working.resized(to: Double(measure(step.slot.element, Float(width)).height))

      case .fix:
        intervals[index].length = a
        working = source
      case .fill:
        intervals[index].length = max(0, a * working.length + b)
        working = source
      case .place:
        intervals[index].origin = working.origin + a * (working.length - slot.length) + b
        working = source
      case .mirror: intervals[index].origin = source.length - slot.end
      case .keep: intervals[index] = working
      }
    }
  }

  private func viewportLength(along slot: Slot, otherwise own: Double) -> Double {
    let length: Float = slot.isHorizontal ? size.width : size.height
    return length.isFinite ? Double(length) : own
  }

  @inline(never) private func baseline(of element: Int) -> Double {
    Double(callbacks?.content(of: element)?.baseline ?? 0)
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
