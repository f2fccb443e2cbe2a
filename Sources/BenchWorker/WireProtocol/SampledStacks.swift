/// The call stacks that a worker sampled, as addresses. The harness looks up their names.
package struct SampledStacks: Codable, Sendable {
  /// An address in an executable or a library, as that file's symbol table counts.
  package struct Location: Codable, Sendable {
    package let path: String
    package let address: UInt
  }

  package struct Stack: Codable, Sendable {
    /// Indices into `locations`, outermost first.
    package let frames: [Int]
    /// Those that were left out to fold a profile's recursion.
    package let skipped: [Int]?
    package let samples: Int
  }

  package var locations: [Location] = []
  package var stacks: [Stack] = []

  package init() {}
}
