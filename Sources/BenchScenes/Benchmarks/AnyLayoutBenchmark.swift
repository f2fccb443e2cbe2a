import BenchSupport
import Foundation
import LayoutEngine

/// A `LayoutBenchmark` with inputs of any type, so that one list can hold several.
public class AnyLayoutBenchmark: @unchecked Sendable {
  /// One way to lay out the benchmark's inputs.
  package struct Implementation: Sendable {
    package let name: String
    package let isThreadSafe: Bool
    package let keepsState: Bool
    /// Prepares the calls on the inputs at these positions. None of the app's code runs yet.
    package let prepare: @Sendable ([Int]) -> any ImplementationCalls
  }

  package let name: String
  package let widths: [CGFloat]
  package let implementations: [Implementation]

  init(name: String, widths: [CGFloat], implementations: [Implementation]) {
    self.name = name
    self.widths = widths
    self.implementations = implementations
  }

  package var inputCount: Int { 0 }

  /// A fingerprint of each input, by which it is recognised in golden frames and in another build.
  package func inputDigests() -> [String] { [] }

  /// Throws a `UserError` if the benchmark cannot be run as it is declared.
  package func validate() throws {
    func require(_ holds: Bool, _ problem: @autoclosure () -> String) throws {
      if !holds { throw UserError("the benchmark '\(name)' \(problem())") }
    }
    func isSelectable(_ name: String) -> Bool {
      !name.isEmpty && !name.contains(",") && name == name.trimmingCharacters(in: .whitespaces)
    }
    try require(
      isSelectable(name) && !name.contains("/") && !name.hasPrefix("."),
      "needs a name that can name a file: not empty, without a comma or a slash, and not starting with a dot."
    )
    try require(inputCount > 0, "has no inputs. Give it at least one.")
    try require(!widths.isEmpty, "has no widths. Give it at least one.")
    for width in widths {
      try require(
        ClosedRange<Float>.positive.contains(Float(width)),
        "has the width \(width). A width is above 0 and at most \(Int(Limits.magnitude)).")
    }
    try require(
      !implementations.isEmpty, "has no implementation. Add one with .implementation(\"NAME\") { … }.")
    var names: Set<String> = []
    for own in implementations.map(\.name) {
      try require(
        isSelectable(own), "has an implementation named '\(own)'. A name is not empty and has no comma.")
      try require(names.insert(own.lowercased()).inserted, "has two implementations named '\(own)'.")
    }
  }
}
