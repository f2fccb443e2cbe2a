import BenchScenes
import BenchSupport
import Foundation

/// A user's script, running in a loaded page, from one call of `step()` to the next.
///
/// The page's clock runs only while the script waits for something, and for two display frames in each step.
final class ActionScript {
  /// What `recorder.js` says of the script.
  struct State: Decodable {
    let isAtStep: Bool
    /// The width that the step asks for.
    let width: Float?
    let hasEnded: Bool
    let hasDrawn: Bool
    /// The `text` and the `stack` of what the script threw.
    let failure: [String: String]?
  }

  private static let address: String = "layoutbench-actions.js"
  private static let frameMilliseconds: Int = 16
  /// A script may leave its work to a function that it does not await. It has this long to reach its next step.
  private static let framesAfterEnd: Int = 125

  private let path: String
  private let source: String
  private let loader: PageLoader

  /// Reads a script, so that a missing one is noticed before a browser starts.
  static func source(at path: String) throws -> String {
    let bytes: [UInt8] = try JSONFile.bytes(atPath: path, limit: PageImporter.fileByteLimit)
    guard bytes.count <= PageImporter.fileByteLimit, let text = String(validating: bytes, as: UTF8.self)
    else {
      throw UserError(
        "\(path): the actions must be JavaScript in UTF-8, of up to \(PageImporter.fileByteLimit >> 20) MB.")
    }
    return text
  }

  /// Loads the page.
  init(_ source: String, at path: String, in loader: PageLoader) throws {
    (self.source, self.path, self.loader) = (source, path, loader)
    try loader.load {
      try loader.tab.call(
        "Page.addScriptToEvaluateOnNewDocument", ["source": EmbeddedFile.text("recorder.js")])
      try loader.tab.call("Emulation.setFocusEmulationEnabled", ["enabled": true])
    }
  }

  func start() throws {
    let others: (String, DevTools.Fields) throws -> Void = loader.tab.onEvent
    loader.tab.onEvent = { [unowned self] event, fields in
      try refuseFailure(in: event, fields)
      try others(event, fields)
    }
    try awaitFrame()
    // The script starts on the first line, so that lines keep their numbers.
    let call: String =
      "layoutbenchRecorder.start(async step => {{\(source)\n}})\n//# sourceURL=\(Self.address)"
    let reply: DevTools.Fields = try loader.tab.call("Runtime.evaluate", ["expression": call])
    guard let exception = ScriptException(in: reply, script: Self.address) else { return }
    throw UserError(
      "\(message(for: exception)). The actions are plain statements, such as: button.click(); await step();")
  }

  /// Runs the script to its next step, or returns `nil` if it has ended.
  func nextStep() throws -> State? {
    var framesSinceEnd: Int = 0
    while framesSinceEnd < Self.framesAfterEnd {
      let state: State = try state()
      if state.isAtStep { return state }
      try loader.runClock(milliseconds: Self.frameMilliseconds)
      if state.hasEnded { framesSinceEnd += 1 }
      // Animation frames, workers and storage take real time, which the page's clock must not outrun by much.
      Thread.sleep(forTimeInterval: state.hasEnded ? 0.001 : 0.008)
    }
    return nil
  }

  /// Lets the page show what the action did: it gets a frame to render, and one to hear that its animations have ended.
  func settle() throws {
    for _ in 0..<2 {
      try loader.runClock(milliseconds: Self.frameMilliseconds)
      try awaitFrame()
      try loader.call("endAnimations")
    }
  }

  /// Returns from `step()`, once the page has been measured.
  func resume() throws {
    try awaitFrame()
    _ = try loader.tab.evaluate("layoutbenchRecorder.resume(), ''")
  }

  private func awaitFrame() throws {
    _ = try loader.tab.evaluate("layoutbenchRecorder.askForFrame(), ''")
    while try !state().hasDrawn {
      try loader.runClock(milliseconds: 1)
      Thread.sleep(forTimeInterval: 0.002)
    }
  }

  private func state() throws -> State {
    let json: String = try loader.tab.evaluate("layoutbenchRecorder.state()")
    let state: State = try JSONDecoder().decode(State.self, from: Data(json.utf8))
    guard let text = state.failure?["text"] else { return state }
    throw UserError(message(for: ScriptException(message: text, stack: state.failure?["stack"] ?? "")))
  }

  private func message(for exception: ScriptException) -> String {
    "\(path)\(exception.line(inScript: Self.address).map { ", line \($0)" } ?? ""): \(exception.message.prefix(300))"
  }

  private func refuseFailure(in event: String, _ fields: DevTools.Fields) throws {
    if event == "Page.frameNavigated", (fields["frame"] as? DevTools.Fields)?["parentId"] == nil {
      throw UserError(
        "\(loader.place): an action made the page navigate or reload, as a link or a form does. "
          + "A recording stays in one document.")
    }
    guard event == "Runtime.exceptionThrown", let exception = ScriptException(in: fields),
      exception.line(inScript: Self.address) != nil
    else { return }
    throw UserError(message(for: exception))
  }
}
