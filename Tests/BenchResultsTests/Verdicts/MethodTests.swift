import BenchResults
import Testing

/// Comparisons between releases that measure by different rules.
@Suite struct MethodTests {
  private func run(_ method: MeasuringMethod?, resize: Double = 1e6) -> RunResults {
    var result = CaseResult(engine: "a", threads: 1, status: .ok)
    result.phases = [(Phase.resize, resize), (.total, 1e6)].map { phase, time in
      PhaseResult(phase: phase, samples: (0..<10).map { [time + Double($0)] })
    }
    var scene = SceneResult(name: "social")
    scene.cases = [result]
    var settings = Settings()
    if let method { settings.measuringMethod = method }
    return RunResults(environment: Environment(), settings: settings, engines: [], scenes: [scene])
  }

  private func compare(_ base: RunResults, _ head: RunResults) -> Comparison {
    Comparison(base: base, named: "base", head: head, policy: Policy())
  }

  @Test func aPhaseThatChangedItsMeaningIsNotCompared() {
    let across = compare(run(nil), run(.current, resize: 2e6))
    #expect(
      across.cases.map(\.verdict) == [.unchanged]
        && across.warnings.contains { $0.contains("methods 1 and 2") })
    #expect(compare(run(.current), run(.current, resize: 2e6)).cases.map(\.verdict) == [.regressed])
  }
}
