/// A script with its core cells rewritten as flexbox cells, for an engine that implements only flexbox.
///
/// The harness makes it outside the clocks, so every such engine gets the same trees and none pays for them.
package struct FlexboxTranslation: Sendable {
  /// Each further update of one edit needs a cell that shows its result. Past this many nodes in such cells, the
  /// cell is replaced instead, which bounds the size of the scene.
  private static let intermediateNodeLimit: Int = 10_000

  /// It has the original's steps, and its cells and contents have the original's numbers.
  package let script: Script
  package let mapping: FrameMapping

  /// Whether the script has core cells, and nothing that flexbox cannot express.
  package static func applies(to script: Script) -> Bool {
    let scene: Scene = script.scene
    let untranslatable: Set<Feature> = [.kind(.masonry), .kind(.radial), .kind(.fits), .tie]
    // An animation pairs the nodes before and after a step by position, which added helpers would upset.
    return scene.nodes.contains { $0.kind != .flex } && scene.features.isDisjoint(with: untranslatable)
      && script.steps.allSatisfy { $0.animationFrames == 0 }
  }

  /// The translation must apply to the script.
  package init(_ original: Script) { self.init(original) { _ in } }

  /// `progress` gets the share that is done.
  package init(_ original: Script, progress: (Double) throws -> Void) rethrows {
    var translated: TranslatedScene = try TranslatedScene(
      original.scene, hasViewportHeights: original.hasViewportHeights,
      progress: progress)
    var shownCells: [Int] = Array(0..<original.slotCount)
    var steps: [Script.Step] = original.steps
    for index in steps.indices {
      steps[index].edits = steps[index].edits.flatMap { edit in
        defer { shownCells[edit.slot] = edit.cell }
        return Self.translate(edit, from: shownCells[edit.slot], in: &translated)
      }
    }
    self.mapping = translated.mapping
    self.script = Script(scene: translated.scene, slotCount: original.slotCount, steps: steps)
  }

  private static func translate(_ edit: Edit, from old: Int, in translated: inout TranslatedScene) -> [Edit] {
    let changes: [Edit.Change] = translated.changes(for: edit, from: old)
    guard changes.count > 1 else { return [Edit(slot: edit.slot, change: changes[0], cell: edit.cell)] }
    guard (changes.count - 1) * translated.scene.nodeRange(ofCell: old).count <= intermediateNodeLimit else {
      return [Edit(slot: edit.slot, change: .replace, cell: edit.cell)]
    }
    let result: Element = translated.scene.element(ofCell: edit.cell)
    var current: Element = translated.scene.element(ofCell: old)
    return changes.map { change in
      guard change != changes.last, case .update(let position) = change else {
        return Edit(slot: edit.slot, change: change, cell: edit.cell)
      }
      current[position].style = result[position].style
      current[position].content = result[position].content
      return Edit(slot: edit.slot, change: change, cell: translated.appendIntermediate(current))
    }
  }
}

extension Script {
  /// Whether any layout gives the roots a height.
  var hasViewportHeights: Bool {
    steps.contains { step in
      ([step.viewport] + step.runs.map(\.viewport) + step.scrolledCells.map(\.viewport)).contains {
        $0.height != nil
      }
    }
  }
}
