import BenchResults
import Foundation

/// Runs the executables of this build as a user would, in a folder of its own.
final class Bench {
  struct Outcome {
    let code: Int32
    let output: String
    let errors: String
  }

  /// The built `layoutbench`, and the same command line with the misbehaving engines of `Tests/Helpers/BenchFaults`.
  static let layoutbench = Bundle.main.bundleURL.appendingPathComponent("layoutbench").path
  static let faulty = Bundle.main.bundleURL.appendingPathComponent("BenchFaults").path

  let folder = FileManager.default.temporaryDirectory.appendingPathComponent(
    "bench test \(UUID().uuidString)")
  let executable: String
  var environment = ProcessInfo.processInfo.environment

  init(_ executable: String = layoutbench) throws {
    self.executable = executable
    try FileManager.default.createDirectory(atPath: path("tmp"), withIntermediateDirectories: true)
    environment["TMPDIR"] = path("tmp")
    environment["GITHUB_STEP_SUMMARY"] = nil
    // Otherwise a run would include whichever peers happen to be built.
    environment["PEERS_DIR"] = path("peers")
    // Otherwise a gate would build the package that is being tested, whose lock the tests hold.
    environment["LAYOUTBENCH_IS_BUILT"] = "1"
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  func path(_ name: String) -> String { folder.appendingPathComponent(name).path }

  @discardableResult
  func write(_ name: String, _ text: String) throws -> String {
    try Data(text.utf8).write(to: folder.appendingPathComponent(name))
    return name
  }

  func read(_ name: String) throws -> String { try String(contentsOfFile: path(name), encoding: .utf8) }

  /// Starts a command whose output goes to the files `stdout` and `stderr`.
  func start(_ arguments: [String], executable: String? = nil) throws -> Process {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = [executable ?? self.executable] + arguments
    process.currentDirectoryURL = folder
    process.environment = environment
    process.standardOutput = FileHandle(forWritingAtPath: path(try write("stdout", "")))
    process.standardError = FileHandle(forWritingAtPath: path(try write("stderr", "")))
    try process.run()
    return process
  }

  /// Runs the executable, or another program on the PATH.
  func run(_ arguments: [String], executable: String? = nil) throws -> Outcome {
    let process = try start(arguments, executable: executable)
    process.waitUntilExit()
    let code = process.terminationReason == .exit ? process.terminationStatus : -process.terminationStatus
    return Outcome(code: code, output: try read("stdout"), errors: try read("stderr"))
  }

  /// The shortest `run` that still times, on 4 social cells at 1 thread unless `arguments` say otherwise.
  func measure(_ arguments: [String]) throws -> (outcome: Outcome, results: RunResults) {
    var words = ["run", "--allow-debug", "--budget", "0.01", "--timeout", "120", "--output", "results.json"]
    if !arguments.contains("--scene") { words += ["--scene", "social", "--cells", "4"] }
    if !arguments.contains("--threads") { words += ["--threads", "1"] }
    try? FileManager.default.removeItem(atPath: path("results.json"))
    let outcome = try run(words + arguments)
    guard FileManager.default.fileExists(atPath: path("results.json")) else {
      throw NoResults(outcome: outcome)
    }
    return (outcome, try ResultsFile.read(path: path("results.json")))
  }

  private struct NoResults: Error {
    let outcome: Outcome
  }
}

extension RunResults {
  /// A case of the first scene.
  subscript(engine: String, threads: Int = 1) -> CaseResult? {
    scenes.first?.cases.first { $0.engine == engine && $0.threads == threads }
  }
}
