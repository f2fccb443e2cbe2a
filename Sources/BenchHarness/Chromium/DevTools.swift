import BenchPlatform
import BenchSupport
import Foundation

/// A running browser, controlled through the Chrome DevTools Protocol: JSON messages, each ended by a 0 byte.
final class DevTools {
  typealias Fields = [String: Any]

  /// Thrown by any wait that passes `deadline`.
  struct Timeout: Error {}

  /// The browser refused a command.
  struct Refusal: Error {
    let reason: String
  }

  struct ScriptError: Error {
    let message: String
  }

  var deadline: ContinuousClock.Instant = .now
  /// The tab that gets the commands. Without one they go to the browser itself.
  private var session: String?
  /// Gets the name and the parameters of each event that arrives during a wait.
  var onEvent: (String, Fields) throws -> Void = { _, _ in }

  private let name: String
  private let folder: ScratchFolder
  private let process: ChildProcess
  private let socket: Descriptor
  private var received: Data = Data()
  private var messages: [Data] = []
  private var lastID: Int = 0

  /// Messages call the browser `name`.
  init(starting command: [String], named name: String, in folder: ScratchFolder) throws {
    let (ownEnd, browsersEnd): (Descriptor, Descriptor) = try Descriptor.socketPair()
    let log: Descriptor = Descriptor(open(folder.path + "/log", O_WRONLY | O_CREAT | O_CLOEXEC, 0o600))
    (self.name, self.folder, socket) = (name, folder, ownEnd)
    // Chromium reads commands from descriptor 3 and replies on 4, so no port is opened.
    process = try ChildProcess(
      command, streams: [.nothing, .descriptor(log), .descriptor(browsersEnd), .descriptor(browsersEnd)])
  }

  /// The browser must end before its folder is removed, or it might write there again.
  deinit { process.stop() }

  /// Opens a blank tab, which gets all later commands. Returns the id of its main frame.
  func openTab() throws -> String {
    let target: String = try call("Target.createTarget", ["url": "about:blank"])["targetId"] as? String ?? ""
    session =
      try call("Target.attachToTarget", ["targetId": target, "flatten": true])["sessionId"] as? String
    return target
  }

  /// Runs a script in the tab, and returns the string that it gives or promises. What it throws is a `ScriptError`.
  func evaluate(_ script: String, inContext context: Any? = nil) throws -> String {
    var parameters: Fields = ["expression": script, "awaitPromise": true]
    parameters["contextId"] = context
    let reply: Fields = try call("Runtime.evaluate", parameters)
    let result: Fields = reply["result"] as? Fields ?? [:]
    guard reply["exceptionDetails"] == nil, let text = result["value"] as? String else {
      throw ScriptError(
        message: (result["value"] ?? result["description"]) as? String ?? "the browser gave no answer.")
    }
    return text
  }

  /// Sends a command without waiting for its result.
  func send(_ method: String, _ parameters: Fields = [:]) throws {
    lastID += 1
    var message: Fields = ["id": lastID, "method": method, "params": parameters]
    message["sessionId"] = session
    guard socket.send(try JSONSerialization.data(withJSONObject: message) + [0]) else { throw failure() }
  }

  /// Sends a command and returns its result.
  @discardableResult
  func call(_ method: String, _ parameters: Fields = [:]) throws -> Fields {
    try send(method, parameters)
    let id: Int = lastID
    while true {
      guard let message = try receive(), message["id"] as? Int == id else { continue }
      if let error = message["error"] as? Fields {
        throw Refusal(reason: error["message"] as? String ?? method)
      }
      return message["result"] as? Fields ?? [:]
    }
  }

  /// Handles events until `isDone` says so.
  func wait(until isDone: () -> Bool) throws {
    while !isDone() { _ = try receive() }
  }

  /// Returns the next message, or `nil` if none is complete after a short wait.
  private func receive() throws -> Fields? {
    try Interruption.check()
    guard .now < deadline else { throw Timeout() }
    if messages.isEmpty { try readAvailableBytes() }
    guard let data = messages.popLast(),
      let message = try? JSONSerialization.jsonObject(with: data) as? Fields
    else {
      return nil
    }
    if message["method"] as? String == "Target.detachedFromTarget" { throw Refusal(reason: "its tab closed") }
    if let event = message["method"] as? String { try onEvent(event, message["params"] as? Fields ?? [:]) }
    return message
  }

  /// Leaves the complete messages in `messages`, with the oldest last.
  private func readAvailableBytes() throws {
    guard !Descriptor.readable(among: [socket], within: 0.05).isEmpty else {
      if process.hasEnded { throw failure() }
      return
    }
    let bytes: [UInt8] = socket.read()
    guard !bytes.isEmpty else { throw failure() }
    let parts: [ArraySlice<UInt8>] = bytes.split(separator: 0, omittingEmptySubsequences: false)
    for (index, part) in parts.enumerated() {
      if index > 0 {
        messages.insert(received, at: 0)
        received = Data()
      }
      received.append(contentsOf: part)
    }
  }

  /// Says how the browser ended, with the last lines that it printed.
  private func failure() -> UserError {
    // Its end of the socket closes a moment before its exit code is known.
    for _ in 0..<100 where !process.hasEnded { Thread.sleep(forTimeInterval: 0.01) }
    let ending: ChildProcess.Ending = process.stop()
    let log: String = String(
      decoding: FileManager.default.contents(atPath: folder.path + "/log") ?? Data(), as: UTF8.self)
    return UserError(
      "\(name) \(ending). It said: \(log.split(separator: "\n").suffix(3).joined(separator: " "))")
  }
}
