/// A kind of work in an iteration, which is timed by itself.
package enum Phase: String, Codable, CaseIterable, Sendable {
  case build, layout, resize, revisit, edit, rebind, read, teardown
  /// The sum of `partsOfTotal`. It is the headline, because an engine cannot move work out of it.
  case total
  /// Feeds in motion. Any scene can scroll; each of the others belongs to one generator.
  case scroll, drag, transition, rotate, rescale
  /// All steps of a scene's trace.
  case replay

  /// The phases of a run that names none.
  package static let standard: [Phase] = [
    .build, .layout, .resize, .revisit, .edit, .rebind, .read, .teardown, .total,
  ]
  package static let partsOfTotal: [Phase] = [.build, .layout, .read, .teardown]

  /// The phases with a clock of their own that make up this one.
  package var parts: [Phase] { self == .total ? Self.partsOfTotal : [self] }

  /// Whether a pass touches so little of the scene that figures for each node say nothing.
  package var coversFewCells: Bool { self == .scroll || self == .drag || self == .replay }

  /// What the phase's clock covers.
  package var summary: String {
    switch self {
    case .build: "Making the engine's trees, with no width known and no text measured"
    case .layout: "The first pass, with cold caches"
    case .resize: "A pass at a new width, and reading its frames"
    case .revisit: "A pass at a width seen before, and reading its frames"
    case .edit: "One leaf changes in 1% of the cells, and only those are laid out and read"
    case .rebind: "Every cell gets new content of the same shape, and is laid out and read"
    case .read: "Copying the frames of the first pass out"
    case .teardown: "Releasing the trees"
    case .total: "build + layout + read + teardown"
    case .scroll:
      "A fling over 200 cells, reused and laid out as they enter (default for a scene with sections)"
    case .drag: "One frame of a drag, which lays out one row (default for slider)"
    case .transition: "Containers change kind, and the frames are interpolated (default for transition)"
    case .rotate: "A pass after the phone is turned (default for adaptive)"
    case .rescale: "A pass after the font scale changes (default for adaptive)"
    case .replay: "Every step of a trace: its changes, the layout and the new frames (default for a trace)"
    }
  }
}
