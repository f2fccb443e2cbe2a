import BenchPlatform
import BenchSupport
import Foundation

/// A connection to a running browser. It speaks the Chrome DevTools Protocol: JSON messages, each ended by a 0 byte.
final class DevTools {
  typealias Fields = [String: Any]

  /// Thrown by any wait that passes `deadline`.
  struct Timeout: Error {}

  /// The browser refused a command.
  struct Refusal: Error {
    let reason: String
  }

  var deadline: ContinuousClock.Instant = .now
  /// The tab that gets the commands. Without one they go to the browser itself.
  var session: String?
  /// Gets the name and the parameters of each event that arrives during a wait.
  var onEvent: (String, Fields) throws -> Void = { _, _ in }

  /// Both ends of each pipe stay open here, so writing to a browser that has died raises no SIGPIPE.
  private let commands: Pipe
  private let replies: Pipe
  private let browser: BrowserProcess
  private var received: Data = Data()
  private var messages: [Data] = []
  private var lastID: Int = 0

  init(commands: Pipe, replies: Pipe, browser: BrowserProcess) {
    self.commands = commands
    self.replies = replies
    self.browser = browser
  }

  /// Sends a command without waiting for its result.
  func send(_ method: String, _ parameters: Fields = [:]) throws {
    lastID += 1
    var message: Fields = ["id": lastID, "method": method, "params": parameters]
    message["sessionId"] = session
    try commands.fileHandleForWriting.write(contentsOf: JSONSerialization.data(withJSONObject: message) + [0])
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
    if let event = message["method"] as? String { try onEvent(event, message["params"] as? Fields ?? [:]) }
    return message
  }

  /// Leaves the complete messages in `messages`, with the oldest last.
  private func readAvailableBytes() throws {
    var request: pollfd = pollfd(
      fd: replies.fileHandleForReading.fileDescriptor, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, 50) > 0 else {
      if browser.hasEnded(within: 0) { throw browser.failure }
      return
    }
    let parts: [Data] = replies.fileHandleForReading.availableData.split(
      separator: 0, omittingEmptySubsequences: false)
    for (index, part) in parts.enumerated() {
      if index > 0 {
        messages.insert(received, at: 0)
        received = Data()
      }
      received.append(part)
    }
  }
}
