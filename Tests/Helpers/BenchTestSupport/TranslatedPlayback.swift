import BenchScenes
import LayoutEngine

extension Engine {
  /// Like `play`, but the engine gets the script's translation to flexbox, as it would from the harness.
  package func playTranslation(of script: Script, text: any TextSystem = FixedAdvanceText()) -> [[Frame]] {
    let translation = FlexboxTranslation(script)
    var checkpoints = play(translation.script, text: text)
    script.forEachState { step, slots in
      checkpoints[step] = translation.mapping.originalFrames(checkpoints[step], ofCells: slots.map(\.cell))
    }
    return checkpoints
  }
}

extension Conformance {
  /// Compares an engine that gets the script's translation to flexbox with the reference.
  package static func fault(of engine: any Engine, onTranslationOf script: Script) -> String? {
    var expectation = Expectation(script: script)
    do { try expectation.ask(Reference()) } catch { return "\(error)" }
    return fault(in: engine.playTranslation(of: script), against: expectation)
  }
}
