import LayoutScene

/// What a user does to the scene of one generator. Each motion ends where it began, so others can follow it.
package enum Motion: Sendable {
  case drag, transition, rotate, rescale

  /// The steps, for a script whose slots show their first cells at `home`. Their edits' cells are added to it.
  package func steps(in script: inout Script, at home: Viewport, seed: UInt64) -> [Script.Step] {
    switch self {
    case .drag: SliderFeed.drag(in: &script, at: home, seed: seed)
    case .transition: TransitionFeed.transitions(in: &script, at: home)
    case .rotate: [Script.Step(viewport: SizeClass.rotated(home)), Script.Step(viewport: home)]
    case .rescale: AdaptiveFeed.rescalings(in: &script, at: home)
    }
  }
}

/// A phone is compact when upright, and regular on its side.
enum SizeClass {
  static func isRegular(_ width: Float) -> Bool { width >= 600 }

  /// A viewport of the other class.
  static func rotated(_ viewport: Viewport) -> Viewport {
    Viewport(width: isRegular(viewport.width) ? 390 : 844)
  }
}

extension Element {
  /// The pre-order position of the node with an `id` that the cell has.
  func position(of id: String) -> Int { (0..<nodeCount).prefix { self[$0].id != id }.count }
}
