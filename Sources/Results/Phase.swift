/// A part of a context's life that has a clock of its own.
package enum Phase: String, Codable, CaseIterable, Sendable {
  case build, layout, resize, revisit, edit, rebind, read, teardown
  /// The sum of `partsOfTotal`. It is the headline, because no work can hide from it.
  case total

  /// The phases of a run that names none.
  package static let standard: [Phase] = [
    .build, .layout, .resize, .revisit, .edit, .rebind, .read, .teardown, .total,
  ]
  package static let partsOfTotal: [Phase] = [.build, .layout, .read, .teardown]
}
