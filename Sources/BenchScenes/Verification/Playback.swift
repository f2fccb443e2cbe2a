import LayoutEngine

extension Engine {
  /// Runs a script in this process, off any clock, and returns all slots' frames after each step. The script is
  /// adapted to the engine as the harness would adapt it.
  package func play(_ script: Script, text: any TextSystem = FixedAdvanceText()) -> [[Frame]] {
    let (given, mapping): (Script, FrameMapping?) = Adaptation(of: script, for: info.features).apply(
      to: script
    ) { _ in }
    var checkpoints: [[Frame]] = playAsGiven(given, text: text)
    guard let mapping else { return checkpoints }
    script.forEachState { step, slots in
      checkpoints[step] = mapping.originalFrames(checkpoints[step], ofCells: slots.map(\.cell))
    }
    return checkpoints
  }

  private func playAsGiven(_ script: Script, text: any TextSystem) -> [[Frame]] {
    let context: any EngineContext = makeContext(
      for: script.scene, cells: 0..<script.slotCount, measurer: text.makeMeasurer(for: script.scene))
    let steps: [Script.Step] = script.steps(for: info.features)
    var checkpoints: [[Frame]] = []
    script.forEachState { index, slots in
      context.perform(steps[index], slotCount: script.slotCount)
      let count: Int = slots.reduce(0) { $0 + script.scene.nodeRange(ofCell: $1.cell).count }
      var frames: [Frame] = Array(repeating: .unwritten, count: count)
      frames.withUnsafeMutableBufferPointer { context.writeFrames(of: 0..<script.slotCount, to: $0) }
      checkpoints.append(frames)
    }
    return checkpoints
  }
}
