import BenchHarness
import BenchPlatform
import BenchScenes
import BenchSupport

/// `record`: writes a web page, and what a script does to it, as a scene file with steps.
enum RecordCommand {
  private static let actions: Option = Option(
    "actions", "FILE.js", help: "A script that acts on the page, and calls `await step()` after each action")
  private static let select: Option = Option(
    Option.select.name, Option.select.value, help: "Record only the one element that matches")
  private static let output: Option = Option(
    "output", "FILE", help: "Write to a file instead of standard output")

  static let command: Command = Command(
    name: "record", summary: "Record an interaction with an HTML page (whose scripts run) as a trace",
    operands: "PAGE.html", options: [actions, select, .names, .width, output],
    example: "record todo.html --actions actions.js --output trace.json"
  ) { arguments, _ in
    guard arguments.operands.count == 1, let path = arguments.operands.first, PageImporter.isPage(path) else {
      throw UserError("name one HTML file. For example: \(command.example)")
    }
    try LoadedScene.refuseAddress(path)
    let script: String = try arguments.required(actions)
    let recorder: PageRecorder = PageRecorder(importer: try PageImporter(arguments))
    arguments.warnOfMisleadingName(of: output, writing: .json)
    Console.note(
      "Recording \(path.printable) in headless Chromium. The page's scripts run, without a network.")
    let page: RecordedPage = try recorder.record(path, actions: script) {
      if $0 % 50 == 0 { Console.note("\($0) steps so far") }
    }
    if let warning = page.warning { Console.warn("\(path): \(warning)") }
    for line in page.summary { Console.note(line.printable) }
    try Console.deliver(
      SceneFile.json(for: page.scene, importCounts: page.counts), to: arguments.value(of: output))
    return .success
  }
}
