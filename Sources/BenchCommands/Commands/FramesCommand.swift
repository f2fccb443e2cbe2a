import LayoutEngine
import Reporting
import Runner
import Verification
import Workloads

/// `frames`: one engine's frames, unjudged. The engine runs in a worker, as everywhere.
enum FramesCommand {
  private static let output: Option = Option("output", "FILE", help: "Write to a file instead")

  static let command: Command = Command(
    name: "frames", summary: "Print the frames that an engine gives a scene",
    options: [.oneEngine, .plugin, .text, .timeout] + SceneSelection.options + [output],
    example: "frames --engine flex --scene social --cells 1 --width 390"
  ) { arguments, builtIn in
    let engines: EngineSelection = try EngineSelection(arguments, builtIn: builtIn)
    let entrant: Entrant = try engines.single(arguments)
    let choice: SceneChoice = try SceneSelection(arguments).single(arguments)
    let scene: Scene = try choice.makeScene()
    let width: Float = choice.width(of: scene)
    let stage: Stage = try Stage(
      plan: LifePlan(scene: scene, width: width, phases: [.layout], seed: choice.seed), text: engines.text,
      timeout: engines.timeout)
    stage.showsEngineOutput = true
    var run: Case = Case(entrant: entrant, threads: 1)
    try run.rehearse(on: stage, counting: false)
    guard let frames = try run.frames?.frames(after: 0) else {
      let cause: String =
        "\(entrant.record.name) on \(scene.name): \(run.result.status), \(run.result.detail ?? "")."
      guard run.result.status != .unsupported else { throw UserError(cause) }
      Console.note("error: \(cause.printable)")
      return .engineFault
    }
    let cells: [[Frame]] = (0..<scene.cellCount).map { Array(frames[scene.nodeRange(ofCell: $0)]) }
    try Console.deliver(FramesFile(width: width, cells: cells).json(), to: arguments.value(of: output))
    return frames.allSatisfy { $0.agrees(with: $0) } ? .success : .engineFault
  }
}
