import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

/// Judges an implementation's views by the golden frames of its own build. The base of a gate and each commit of a
/// bisection are so held to what was right at their time.
struct GoldenJudge {
  /// The first step after which a cell's views are wrong.
  struct Fault {
    let step: Int
    let changes: ViewChanges
    let sentence: String
  }

  private let part: BenchmarkPart
  private let plan: IterationPlan
  private let referee: ViewReferee
  /// For each cell, its input's position in the engine's build.
  private let inputs: [Int]
  private let path: String

  /// `nil` unless the plan is a benchmark's.
  init?(of engine: RegisteredEngine, on plan: IterationPlan) throws {
    guard let part = plan.benchmark else { return nil }
    let folder: String? = engine.benchmarks.framesFolder
    let golden: GoldenFrames? = try folder.flatMap {
      let path: String = GoldenFrames.path(of: part.name, in: $0)
      // Another commit's damaged file must not fail the change that mends it.
      return $0 == GoldenFrames.folder
        ? try GoldenFrames.read(path: path) : try? GoldenFrames.read(path: path)
    }
    self.part = part
    self.plan = plan
    referee = ViewReferee(golden, inputs: engine.benchmarks[part.name]?.inputs ?? [])
    inputs = part.positions(in: engine).compactMap(\.self)
    path = GoldenFrames.path(of: part.name)
  }

  /// Gives a case its status. It is `unchecked` if nothing is wrong but something is unrecorded.
  func judge(_ judged: inout Case) {
    guard let views = judged.frames?.views else { return }
    let rulings: [(fault: Fault?, isRecorded: Bool)] = inputs.indices.map { ruling(onCell: $0, in: views) }
    if rulings.contains(where: { $0.fault != nil }) {
      judged.reject(
        for: rulings.map(\.fault), views: views, in: plan,
        detail: "its frames differ from \(path); if that is meant, run '\(GoldenFrames.howToRecord)'")
    } else if rulings.allSatisfy(\.isRecorded) {
      judged.result.status = .ok
    } else {
      judged.result.detail = advice(onUnrecorded: inputs)
    }
  }

  /// The score of each cell, for `check`.
  func scores(of views: ViewLog.Views) -> [CellScore] {
    let advice: String = advice(onUnrecorded: inputs)
    return inputs.indices.map { cell in
      let (fault, isRecorded): (Fault?, Bool) = ruling(onCell: cell, in: views)
      return fault.map { CellScore(.wrong, explanation: [$0.sentence]) }
        ?? (isRecorded ? CellScore(.right) : CellScore(.unchecked, explanation: [advice]))
    }
  }

  /// By phase, the cells whose views are wrong after one of its steps.
  func wrongCells(in views: ViewLog.Views) -> [Phase: [Int]] {
    Dictionary(grouping: views.indices) { plan.stepPhases[$0] }.mapValues { steps in
      inputs.indices.filter { cell in
        steps.contains { if case .wrong = ruling(onCell: cell, after: $0, in: views) { true } else { false } }
      }
    }.filter { !$0.value.isEmpty }
  }

  /// Whether `head` has the views of an earlier build wherever nothing is recorded. If not, it is rejected.
  func accept(_ head: inout Case, ifLike base: Case) -> Bool {
    guard let views = head.frames?.views, let earlier = base.frames?.views else { return true }
    let faults: [Fault?] = inputs.indices.map { cell in
      views.indices.lazy.compactMap { step -> Fault? in
        guard case .unrecorded = ruling(onCell: cell, after: step, in: views) else { return nil }
        return ViewChanges(expected: earlier[step][cell], actual: views[step][cell]).map {
          fault($0, cell: cell, step: step)
        }
      }.first
    }
    guard faults.contains(where: { $0 != nil }) else { return true }
    head.reject(
      for: faults, views: views, in: plan,
      detail: "its frames differ from the base's; if that is meant, run '\(GoldenFrames.howToRecord)'")
    return false
  }

  private func ruling(onCell cell: Int, after step: Int, in views: ViewLog.Views) -> ViewReferee.Ruling {
    referee.judge(views[step][cell], ofInput: inputs[cell], at: width(step))
  }

  private func ruling(onCell cell: Int, in views: ViewLog.Views) -> (fault: Fault?, isRecorded: Bool) {
    var isRecorded: Bool = true
    for step in views.indices {
      switch ruling(onCell: cell, after: step, in: views) {
      case .right: break
      case .unrecorded: isRecorded = false
      case .wrong(let changes): return (fault(changes, cell: cell, step: step), isRecorded)
      }
    }
    return (nil, isRecorded)
  }

  private func width(_ step: Int) -> Float { plan.script.steps[step].viewport.width }

  private func fault(_ changes: ViewChanges, cell: Int, step: Int) -> Fault {
    let sentence: String = changes.sentence(benchmark: part.name, input: inputs[cell], width: width(step))
    let hint: String = plan.stepPhases[step] == .revisit ? " It was right there before another width." : ""
    return Fault(step: step, changes: changes, sentence: sentence + hint)
  }

  private func advice(onUnrecorded inputs: [Int]) -> String {
    referee.unrecorded(of: part.name, inputs: inputs, widths: part.widths, path: path)
      + "; run '\(GoldenFrames.howToRecord)'"
  }
}

extension Case {
  /// `faults` has one entry for each cell. The earliest step with a fault is described.
  fileprivate mutating func reject(
    for faults: [GoldenJudge.Fault?], views: ViewLog.Views, in plan: IterationPlan, detail: String
  ) {
    let all: [GoldenJudge.Fault] = faults.compactMap(\.self)
    guard let first = all.min(by: { $0.step < $1.step }) else { return }
    let compared: Int = faults.indices.reduce(0) { sum, cell in
      sum
        + (faults[cell].flatMap { $0.step == first.step ? $0.changes.pairs.count : nil }
          ?? views[first.step][cell].count)
    }
    var mismatch: Mismatch = Mismatch(
      first.changes, phase: plan.stepPhases[first.step], width: plan.script.steps[first.step].viewport.width,
      differing: all.filter { $0.step == first.step }.reduce(0) { $0 + $1.changes.changed.count },
      of: compared)
    let others: Int = all.count - 1
    mismatch.sentence =
      first.sentence
      + (others == 0
        ? "" : " \(Format.count(others, "other input")) \(others == 1 ? "differs" : "differ") too.")
    (result.status, result.detail, result.mismatch) = (.differs, detail, mismatch)
  }
}
