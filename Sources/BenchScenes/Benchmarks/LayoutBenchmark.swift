import Foundation
import LayoutEngine

/// An app's own layout code: some inputs, the widths to lay them out at, and one or more functions that do so.
///
/// ```swift
/// let post = LayoutBenchmark("post", inputs: samplePosts, widths: [320, 390, 820])
///   .implementation("manual") { post, width in layoutPost(post, width: width) }
/// ```
///
/// Threads share out the inputs, so no input is used by two at once and `Input` need not be `Sendable`.
public final class LayoutBenchmark<Input>: AnyLayoutBenchmark, @unchecked Sendable {
  private let inputs: [Input]

  /// A benchmark without implementations. `name` is what `--scene` selects, and names the file of golden frames.
  /// The phase `layout` is at the first width, and `resize` at the others.
  public convenience init(_ name: String, inputs: some Sequence<Input>, widths: [CGFloat]) {
    self.init(name, inputs: Array(inputs), widths: widths, implementations: [])
  }

  private init(_ name: String, inputs: [Input], widths: [CGFloat], implementations: [Implementation]) {
    self.inputs = inputs
    super.init(name: name, widths: widths, implementations: implementations)
  }

  /// This benchmark with one more implementation: a function that keeps nothing between calls.
  ///
  /// The first implementation is the one that `check --record` records. Pass `isThreadSafe: false` for a function
  /// that must not run on two threads at once.
  public func implementation<Output: LayoutResult>(
    _ name: String, isThreadSafe: Bool = true, layout: @escaping @Sendable (Input, CGFloat) -> Output
  ) -> LayoutBenchmark {
    adding(name, isThreadSafe: isThreadSafe, keepsState: false) { inputs, widths in
      StatelessCalls(inputs: inputs, widths: widths, function: layout)
    }
  }

  /// This benchmark with one more implementation, which keeps a state for each input, such as a tree or a cache.
  ///
  /// `make` is the phase `build`. `layout` then gets the same state at each width in turn.
  public func implementation<State, Output: LayoutResult>(
    _ name: String, isThreadSafe: Bool = true, make: @escaping @Sendable (Input) -> State,
    layout: @escaping @Sendable (inout State, CGFloat) -> Output
  ) -> LayoutBenchmark {
    adding(name, isThreadSafe: isThreadSafe, keepsState: true) { inputs, widths in
      StatefulCalls(inputs: inputs, widths: widths, make: make, function: layout)
    }
  }

  override package var inputCount: Int { inputs.count }

  override package func inputDigests() -> [String] { inputs.map(InputDigest.text(of:)) }

  private func adding(
    _ name: String, isThreadSafe: Bool, keepsState: Bool,
    calls: @escaping @Sendable ([Input], [CGFloat]) -> any ImplementationCalls
  ) -> LayoutBenchmark {
    let added: Implementation = Implementation(name: name, isThreadSafe: isThreadSafe, keepsState: keepsState)
    { chosen in calls(chosen.map { self.inputs[$0] }, self.widths) }
    return LayoutBenchmark(
      self.name, inputs: inputs, widths: widths, implementations: implementations + [added])
  }
}
