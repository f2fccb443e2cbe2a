import BenchHarness
import BenchPlatform
import BenchScenes
import BenchSupport
import LayoutEngine

/// `frames`: prints one engine's frames without checking them. The engine runs in a worker process.
enum FramesCommand {
  private static let output: Option = Option("output", "FILE", help: "Write to a file instead")

  static let command: Command = Command(
    name: "frames", summary: "Print the frames that an engine gives a scene",
    options: [.oneEngine, .plugin, .text, .timeout] + SceneSelection.options + [.step, output],
    example: "frames --engine flex --scene social --cells 1 --width 390"
  ) { arguments, builtIn in
    let engineSelection: EngineSelection = try EngineSelection(arguments, builtIn: builtIn)
    let engine: RegisteredEngine = try engineSelection.single(arguments)
    let choice: SceneChoice = try BenchmarkSelection.single(arguments, for: engine)
    let (scene, width): (Scene, Float) = try choice.makeScene(atStepIn: arguments)
    let preparedScene: PreparedScene = try PreparedScene(
      plan: choice.benchmark?.plan
        ?? IterationPlan(scene: scene, width: width, phases: [.layout], seed: choice.seed),
      text: engineSelection.text, timeout: engineSelection.timeout)
    preparedScene.showsEngineOutput = true
    var run: Case = Case(engine: engine, threads: 1)
    try run.runUntimed(on: preparedScene, counting: false)
    guard let frames = try run.frames?.frames(after: 0) else {
      let cause: String =
        "\(engine.record.name) on \(scene.name): \(run.result.status), \(run.result.detail ?? "")."
      guard run.result.status != .unsupported else { throw UserError(cause) }
      Console.note("error: \(cause.printable)")
      return .engineFault
    }
    let cells: [[Frame]] =
      run.frames?.views?[0].map { $0.map(\.frame) }
      ?? (0..<scene.cellCount).map { Array(frames[scene.nodeRange(ofCell: $0)]) }
    try Console.deliver(FramesFile(width: width, cells: cells).json(), to: arguments.value(of: output))
    return cells.joined().allSatisfy { $0.agrees(with: $0) } ? .success : .engineFault
  }
}
