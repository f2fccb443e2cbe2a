import BenchSupport
import Foundation
import LayoutEngine

/// One thread's calls of an implementation, with room for what they return.
///
/// It is made once, off the clocks, and goes from `build()` to `tearDown()` in every iteration. The clocks and the
/// counts so see the app's code and nothing else. Every `layout` covers all slots.
package protocol ImplementationCalls: EngineContext {
  /// Makes each input's state, and returns this object.
  func build() -> any EngineContext
  /// Releases the states and the results.
  func tearDown()
  /// The last result for a slot.
  func views(ofSlot slot: Int) -> [NamedFrame]
}

extension ImplementationCalls {
  package func apply(_ edits: [Edit]) {}

  package func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    for (position, slot) in slots.enumerated() { frames[position] = Frame(digestOf: views(ofSlot: slot)) }
  }
}

/// Calls a function that keeps nothing.
final class StatelessCalls<Input, Output: LayoutResult>: ImplementationCalls {
  private let inputs: Slots<Input>
  private let results: Slots<Output>
  private let widths: [CGFloat]
  private let function: (Input, CGFloat) -> Output

  init(inputs: [Input], widths: [CGFloat], function: @escaping (Input, CGFloat) -> Output) {
    self.inputs = Slots(inputs)
    self.results = Slots(count: inputs.count)
    self.widths = widths
    self.function = function
  }

  func build() -> any EngineContext { self }

  func layout(_ slots: Range<Int>, in viewport: Viewport) {
    let (width, function): (CGFloat, (Input, CGFloat) -> Output) = (widths.exact(viewport.width), function)
    results.fill(from: inputs) { function($0, width) }
  }

  func tearDown() { results.empty() }

  func views(ofSlot slot: Int) -> [NamedFrame] { results[slot].namedFrames }
}

/// Calls a function that keeps a state for each input.
final class StatefulCalls<Input, State, Output: LayoutResult>: ImplementationCalls {
  private let inputs: Slots<Input>
  private let states: Slots<State>
  private let results: Slots<Output>
  private let widths: [CGFloat]
  private let make: (Input) -> State
  private let function: (inout State, CGFloat) -> Output

  init(
    inputs: [Input], widths: [CGFloat], make: @escaping (Input) -> State,
    function: @escaping (inout State, CGFloat) -> Output
  ) {
    self.inputs = Slots(inputs)
    self.states = Slots(count: inputs.count)
    self.results = Slots(count: inputs.count)
    self.widths = widths
    self.make = make
    self.function = function
  }

  func build() -> any EngineContext {
    let make: (Input) -> State = make
    states.fill(from: inputs) { make($0) }
    return self
  }

  func layout(_ slots: Range<Int>, in viewport: Viewport) {
    let width: CGFloat = widths.exact(viewport.width)
    let function: (inout State, CGFloat) -> Output = function
    results.fill(from: states) { function(&$0, width) }
  }

  func tearDown() {
    results.empty()
    states.empty()
  }

  func views(ofSlot slot: Int) -> [NamedFrame] { results[slot].namedFrames }
}

/// A fixed number of values, which are either all there or all absent. Unlike an array, it lends a value to a
/// function without copying it, and so without retaining each of its strings.
private final class Slots<Value> {
  private let start: UnsafeMutablePointer<Value>
  private let count: Int
  private var isFilled: Bool = false

  init(count: Int) {
    self.start = .allocate(capacity: max(1, count))
    self.count = count
  }

  convenience init(_ values: [Value]) {
    self.init(count: values.count)
    start.initialize(from: values, count: count)
    isFilled = true
  }

  deinit {
    empty()
    start.deallocate()
  }

  subscript(slot: Int) -> Value {
    precondition(isFilled && slot < count)
    return start[slot]
  }

  /// An old value is released before its successor is made. A result that shares an array with a state would
  /// otherwise make the state copy it.
  @inline(__always) func fill<Source>(from sources: Slots<Source>, by make: (inout Source) -> Value) {
    precondition(sources.isFilled && sources.count == count)
    let wasFilled: Bool = isFilled
    var source: UnsafeMutablePointer<Source> = sources.start
    var target: UnsafeMutablePointer<Value> = start
    var left: Int = count
    // A `for` loop would allocate in a debug build.
    while left > 0 {
      if wasFilled { target.deinitialize(count: 1) }
      target.initialize(to: make(&source.pointee))
      source += 1
      target += 1
      left -= 1
    }
    isFilled = true
  }

  func empty() {
    if isFilled { start.deinitialize(count: count) }
    isFilled = false
  }
}

extension [CGFloat] {
  /// The width as the app wrote it. A viewport has single precision, in which 393.3 is another number.
  fileprivate func exact(_ width: Float) -> CGFloat {
    var index: Int = 0
    while index < count, Float(self[index]) != width { index += 1 }
    return index < count ? self[index] : CGFloat(width)
  }
}

extension Frame {
  /// Four whole numbers that stand for the views' names and frames.
  fileprivate init(digestOf views: [NamedFrame]) {
    var digest: Digest = Digest()
    for view in views {
      for byte in view.name.utf8 { digest.add(UInt64(byte)) }
      let numbers: SIMD4<Float> = view.frame.coarseNumbers
      for index in 0..<4 { digest.add(UInt64(numbers[index].bitPattern)) }
    }
    func part(_ index: UInt64) -> Float { Float(UInt16(truncatingIfNeeded: digest.value >> (16 * index))) }
    self.init(x: part(0), y: part(1), width: part(2), height: part(3))
  }

  /// For digests: sixteenths of a point, cut off at an odd place so that round numbers never lie on a cut.
  package var coarseNumbers: SIMD4<Float> { (SIMD4(x, y, width, height) * 16 + 0.387).rounded(.down) }
}
