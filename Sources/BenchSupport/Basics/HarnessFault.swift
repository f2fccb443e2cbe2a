/// The harness itself could not do its work, as on a full disk. It ends the command with an error, and is never
/// recorded as an engine's status, because a case that silently drops out would let a gate pass.
package struct HarnessFault: Error, CustomStringConvertible, Equatable {
  package let description: String

  package init(_ description: String) { self.description = description }
}
