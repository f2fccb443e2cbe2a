import LayoutEngine
import Verification

extension Conformance {
  /// Gives an engine the flexbox translation of a script, as the harness does, and compares with the reference.
  package static func fault(of engine: any Engine, onTranslationOf script: Script) -> String? {
    var expectation = Expectation(script: script)
    do { try expectation.ask(Reference()) } catch { return "\(error)" }
    let translation = FlexboxTranslation(script)
    var checkpoints = engine.play(translation.script)
    script.forEachState { step, slots in
      checkpoints[step] = translation.originalFrames(checkpoints[step], ofCells: slots.map(\.cell))
    }
    return fault(in: checkpoints, against: expectation)
  }
}
