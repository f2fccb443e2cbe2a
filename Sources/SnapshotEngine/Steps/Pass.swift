import LayoutEngine

/// One run through a program's steps, front to back: there is no recursion, iteration or solving.
///
/// Invariant: `intervals` has a place for each slot of the steps, and outlives the pass.
struct Pass<Delegate: PassDelegate> {
  let intervals: UnsafeMutableBufferPointer<Interval>
  let size: Size
  let delegate: Delegate

  /// One flat `switch`, so that the working interval stays in registers. `Operation` describes the cases.
  func run(_ steps: [Step]) {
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

      case .alignAfter: working.origin = anchor
      case .alignBefore: working.origin = anchor - working.length
      case .alignCenter: working.origin = anchor - working.length / 2
      case .limitAfter: working = Interval(from: max(working.origin, anchor), to: max(working.end, anchor))
      case .limitBefore: working = Interval(from: min(working.origin, anchor), to: min(working.end, anchor))
      case .pullAfter: working = Interval(from: anchor, to: max(working.end, anchor))
      case .pullBefore: working = Interval(from: min(working.origin, anchor), to: anchor)

      case .shift: working.origin += a * slot.origin + b * slot.length
      case .baseline: working.origin += a * Double(delegate.baseline(ofElement: step.slot.element))
      case .inset: working = working.inset(a, b)
      case .wrap:
        didWrap = working.origin + slot.length > source.end + Double(fitTolerance)
        if didWrap { working.origin = source.origin }
      case .followWrap: if didWrap { working = Interval(origin: working.end + a, length: 0) }
      case .custom: working = delegate.transform(working, by: Int(step.a), reference: slot)

      case .size: working.length = slot.length * a / b
      case .grow: working.length += a * slot.length + b
      case .atLeast: working.length = max(working.length, slot.length)
      case .atMost: working.length = min(working.length, slot.length)
      case .enclose: working.length = slot.end + a
      case .resize: working.length = a * working.length + b
      case .clamp: working.length = min(max(working.length, a), b)
      case .viewport: working.length = viewportLength(along: step.slot) ?? working.length
      case .naturalWidth: working.length = Double(content(of: step.slot, width: .infinity).width)
      case .contentWidth: working.length = Double(content(of: step.slot, width: working.length).width)
      case .contentHeight:
        let width: Double = intervals[Slot(step.slot.element, .horizontal).index].length
        working.length = Double(content(of: step.slot, width: width).height)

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

  private func viewportLength(along slot: Slot) -> Double? {
    let length: Float = slot == Slot(0, .horizontal) ? size.width : size.height
    return length.isFinite ? Double(length) : nil
  }

  private func content(of slot: Slot, width: Double) -> Size {
    delegate.size(ofElement: slot.element, width: Float(width))
  }
}
