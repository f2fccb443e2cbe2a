import LayoutEngine

/// One run through a program's steps, front to back: there is no recursion, iteration or solving.
///
/// Invariant: `intervals` has a place for each slot of the steps, and outlives the pass.
struct Pass<Delegate: PassDelegate> {
  let intervals: UnsafeMutableBufferPointer<Interval>
  let size: Size
  let delegate: Delegate

  /// `Operation` describes the cases. The working interval stays in registers because this is one flat
  /// `switch`, and takes fewer of them because it is only ever assigned whole.
  func run(_ steps: UnsafeBufferPointer<Step>) {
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
          to: working.origin + a * Double(delegate.baseline(ofElement: step.slot.element)))
      case .inset: working = working.inset(a, b)
      case .wrap:
        didWrap = working.origin + slot.length > source.end + Double(fitTolerance)
        if didWrap { working = working.moved(to: source.origin) }
      case .followWrap: if didWrap { working = Interval(origin: working.end + a, length: 0) }
      case .custom: working = delegate.transform(working, by: Int(step.a), reference: slot)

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
        working = working.resized(to: Double(content(of: step.slot, width: .infinity).width))
      case .contentWidth:
        working = working.resized(to: Double(content(of: step.slot, width: working.length).width))
      case .contentHeight:
        let width: Double = intervals[Slot(step.slot.element, .horizontal).index].length
        working = working.resized(to: Double(content(of: step.slot, width: width).height))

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
    let length: Float = slot == Slot(0, .horizontal) ? size.width : size.height
    return length.isFinite ? Double(length) : own
  }

  private func content(of slot: Slot, width: Double) -> Size {
    delegate.size(ofElement: slot.element, width: Float(width))
  }
}
