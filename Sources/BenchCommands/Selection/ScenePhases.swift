import BenchHarness
import BenchResults
import BenchScenes
import BenchSupport

extension [SceneChoice] {
  /// Refuses a phase that would time nothing, and a scene on which nothing would be timed.
  func check(phases: [Phase]) throws {
    func owners(of phase: Phase) -> String {
      BenchScenes.Generator.all.filter { $0.motions.map(Phase.init).contains(phase) }.map(\.name).joined(
        separator: ",")
    }
    if let phase = phases.first(where: { phase in !contains { $0.has(phase) } }) {
      let offered: [String] = Phase.allCases.filter(flatMap(\.defaultPhases).contains).map(\.rawValue)
      let advice: String =
        phase == .replay
        ? "a scene file with steps, or --suite \(Interaction.suiteName)"
        : owners(of: phase).isEmpty
          ? "one of: \(offered.joined(separator: ", "))" : "--scene \(owners(of: phase))"
      throw UserError("none of these scenes has the phase '\(phase)'. Use \(advice).")
    }
    if let idle = first(where: { !phases.contains(where: $0.has) }) {
      throw UserError("\(idle.title) has none of these phases. Leave it out, or add one such as 'total'.")
    }
  }
}
