import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

/// A benchmark as a scene: all or some of its inputs, at its widths.
package struct BenchmarkPart: Sendable {
  package let record: BenchmarkRecord
  /// For each cell, the position of its input in `record`.
  var inputs: [Int]
  package var widths: [Float]

  package init(_ record: BenchmarkRecord) {
    self.record = record
    self.inputs = Array(record.inputs.indices)
    self.widths = record.widths
  }

  package var name: String { record.name }

  /// The phases that some implementation has. With one width, nothing is resized.
  var phases: [Phase] {
    record.implementations.flatMap(\.phases).uniqued().filter {
      widths.count > 1 || ![.resize, .revisit].contains($0)
    }
  }

  /// Each cell is one node, named by its input's digest. The scene's digest so changes with the inputs, and not with
  /// their frames.
  var scene: Scene {
    Scene(
      name: name,
      cells: inputs.map { input in
        var cell: Element = Element(.box)
        cell.id = record.inputs[input]
        return cell
      })
  }

  /// The first width, then each other one followed by a return to the first. It is the same whichever phases are
  /// timed, so that the frames are always checked at every width.
  package var plan: IterationPlan {
    let steps: [(phase: Phase, width: Float)] =
      [(.layout, widths[0])] + widths.dropFirst().flatMap { [(.resize, $0), (.revisit, widths[0])] }
    var plan: IterationPlan = IterationPlan(
      script: Script(scene: scene, steps: steps.map { Script.Step(viewport: Viewport(width: $0.width)) }),
      stepPhases: steps.map(\.phase))
    plan.benchmark = self
    return plan
  }

  func keeping(cells: [Int]) -> BenchmarkPart {
    var part: BenchmarkPart = self
    part.inputs = cells.map { inputs[$0] }
    return part
  }

  /// For each cell, the position of the same input in an engine's build, if that has it.
  func positions(in engine: RegisteredEngine) -> [Int?] {
    let equals: [Int?] = InputMatching(of: record.inputs, in: engine.benchmarks[name]?.inputs ?? []).equals
    return inputs.map { equals[$0] }
  }

  /// A worker whose build lacks one of the inputs refuses this.
  func assignment(for engine: RegisteredEngine) -> WorkerProtocol.Assignment.Benchmark {
    WorkerProtocol.Assignment.Benchmark(name: name, inputs: positions(in: engine).compactMap(\.self))
  }
}
