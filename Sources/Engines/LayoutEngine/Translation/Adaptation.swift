/// How the harness rewrites a script for an engine that lacks some of its features. The right frames stay the same,
/// and the work is done outside the clocks.
package struct Adaptation: Hashable, Sendable {
  /// The features that an engine does not need once a scene is translated to flexbox.
  package static let translatedFeatures: Set<Feature> = Feature.core.subtracting([
    .rightToLeft, .viewportHeight,
  ])

  /// Core cells become flexbox cells.
  package var translatesToFlexbox: Bool = false
  /// Static boxes become relative ones.
  fileprivate var replacesStatic: Bool = false
  /// The alignments `left` and `right` become `start` and `end`.
  fileprivate var replacesSides: Bool = false
  /// The translation of a root depends on this.
  private var hasViewportHeights: Bool = false

  /// The adaptation that changes nothing.
  package init() {}

  /// What helps an engine that names `features`, where the script has `needs`. It changes nothing that would not help.
  package init(of script: Script, needs: Set<Feature>, for features: Set<Feature>) {
    guard features.contains(.kind(.flex)) else { return }
    let lacked: Set<Feature> = needs.lacked(by: features)
    translatesToFlexbox =
      !lacked.isDisjoint(with: Self.translatedFeatures) && FlexboxTranslation.applies(to: script)
    replacesStatic = lacked.contains(.css(.static)) && script.staticBoxesActAsRelative
    replacesSides = lacked.contains(.css(.physicalAlignment)) && script.scene.hasOneDirection
    hasViewportHeights = translatesToFlexbox && script.hasViewportHeights
  }

  package init(of script: Script, for features: Set<Feature>) {
    self.init(of: script, needs: script.features, for: features)
  }

  /// The script that the engine is given, and the way back from its frames if it has other nodes.
  /// `progress` gets the share that is done.
  package func apply(to original: Script, progress: (Double) throws -> Void) rethrows -> (
    script: Script, mapping: FrameMapping?
  ) {
    let translation: FlexboxTranslation? =
      translatesToFlexbox ? try FlexboxTranslation(original, progress: progress) : nil
    var script: Script = translation?.script ?? original
    restyle(&script.scene)
    return (script, translation?.mapping)
  }

  /// The cells as the engine is given them.
  package func apply(to original: Scene) -> Scene { adapted(original).scene }

  /// One node as the engine is given it: a scene of its cell alone, and its position there.
  package func apply(toNode position: Int, inCell cell: Int, of original: Scene) -> (
    scene: Scene, position: Int
  ) {
    let alone: Scene = Scene(
      name: original.name, direction: original.direction, cells: [original.element(ofCell: cell)])
    let (scene, translated): (Scene, TranslatedScene?) = adapted(alone)
    return (scene, translated?.translatedPosition(of: position, inCell: 0) ?? position)
  }

  private func adapted(_ original: Scene) -> (scene: Scene, translated: TranslatedScene?) {
    let translated: TranslatedScene? =
      translatesToFlexbox ? TranslatedScene(original, hasViewportHeights: hasViewportHeights) { _ in } : nil
    var scene: Scene = translated?.scene ?? original
    scene.preferredWidth = original.preferredWidth
    restyle(&scene)
    return (scene, translated)
  }

  private func restyle(_ scene: inout Scene) {
    if replacesStatic { scene.makeStaticBoxesRelative() }
    if replacesSides { scene.makeAlignmentsLogical() }
  }
}

extension Script {
  /// What the cells need even once they are adapted, and an engine that names `features` lacks.
  package func features(lackedBy features: Set<Feature>) -> Set<Feature> {
    let needs: Set<Feature> = self.features
    let adaptation: Adaptation = Adaptation(of: self, needs: needs, for: features)
    var lacked: Set<Feature> = needs.lacked(by: features)
    if adaptation.translatesToFlexbox { lacked.subtract(Adaptation.translatedFeatures) }
    if adaptation.replacesStatic { lacked.remove(.css(.static)) }
    if adaptation.replacesSides { lacked.remove(.css(.physicalAlignment)) }
    return lacked
  }
}
