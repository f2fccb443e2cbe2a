import LayoutEngine

extension Engine {
  /// Runs a script in this process, off any clock, and returns all slots' frames after each step. An engine that
  /// has flexbox but not the core kinds gets the script's translation, as it would from the harness.
  package func play(_ script: Script, text: any TextSystem = FixedAdvanceText()) -> [[Frame]] {
    guard needsTranslation(of: script) else { return playAsGiven(script, text: text) }
    let translation: FlexboxTranslation = FlexboxTranslation(script)
    var checkpoints: [[Frame]] = playAsGiven(translation.script, text: text)
    script.forEachState { step, slots in
      checkpoints[step] = translation.mapping.originalFrames(checkpoints[step], ofCells: slots.map(\.cell))
    }
    return checkpoints
  }

  /// The features that `play` would need of this engine, and that it does not name.
  package func missingFeatures(for script: Script) -> Set<Feature> {
    (needsTranslation(of: script) ? FlexboxTranslation(script).script : script).scene.features
      .subtracting(info.features)
  }

  private func needsTranslation(of script: Script) -> Bool {
    info.features.contains(.kind(.flex)) && FlexboxTranslation.applies(to: script)
      && script.scene.nodes.contains { !info.features.contains(.kind($0.kind)) }
  }

  private func playAsGiven(_ script: Script, text: any TextSystem) -> [[Frame]] {
    let context: any EngineContext = makeContext(
      for: script.scene, cells: 0..<script.slotCount, measurer: text.makeMeasurer(for: script.scene))
    var checkpoints: [[Frame]] = []
    script.forEachState { index, slots in
      var step: Script.Step = script.steps[index]
      step.edits = step.edits.map { $0.limited(to: info.features) }
      context.perform(step, slotCount: script.slotCount)
      let count: Int = slots.reduce(0) { $0 + script.scene.nodeRange(ofCell: $1.cell).count }
      var frames: [Frame] = Array(repeating: .unwritten, count: count)
      frames.withUnsafeMutableBufferPointer { context.writeFrames(of: 0..<script.slotCount, to: $0) }
      checkpoints.append(frames)
    }
    return checkpoints
  }
}
