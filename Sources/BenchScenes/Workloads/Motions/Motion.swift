import LayoutEngine

/// An interaction with the scene of one generator, such as a drag or a rotation.
///
/// Each motion leaves the cells and the viewport as it found them, so that another can follow it.
package enum Motion: Sendable {
  case drag, transition, rotate, rescale

  /// Returns the motion's steps, and adds the cells that their edits refer to to the script. The script's slots must
  /// hold their first cells, laid out in the viewport `home`.
  package func steps(in script: inout Script, at home: Viewport, seed: UInt64) -> [Script.Step] {
    switch self {
    case .drag: SliderFeed.drag(in: &script, at: home, seed: seed)
    case .transition: TransitionFeed.transitions(in: &script, at: home)
    case .rotate: [Script.Step(viewport: SizeClass.rotated(home)), Script.Step(viewport: home)]
    case .rescale: AdaptiveFeed.rescalings(in: &script, at: home)
    }
  }
}

/// The size class of a screen. A phone's is compact in portrait and regular in landscape.
enum SizeClass {
  static func isRegular(_ width: Float) -> Bool { width >= 600 }

  /// A viewport of the other size class.
  static func rotated(_ viewport: Viewport) -> Viewport {
    Viewport(width: isRegular(viewport.width) ? 390 : 844)
  }
}

extension Element {
  /// The pre-order position of the node with this `id`, which must exist.
  func position(of id: String) -> Int { (0..<nodeCount).prefix { self[$0].id != id }.count }
}
