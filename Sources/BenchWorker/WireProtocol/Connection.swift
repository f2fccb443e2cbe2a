import BenchPlatform
import Foundation

/// One end of the socket between the harness and a worker. Each message is one line of JSON.
package final class Connection {
  /// The other process closed its end, or sent something that is no message.
  package struct Broken: Error {
    package init() {}
  }

  /// No message is nearly this long. An engine that writes to the socket must not fill the harness's memory.
  private static let longestMessage: Int = 64 << 20

  package let socket: Descriptor
  private var completeLines: [[UInt8]] = []
  private var partialLine: [UInt8] = []

  package init(socket: Descriptor) { self.socket = socket }

  package func send(_ message: some Encodable) throws {
    guard socket.send(try JSONEncoder().encode(message) + [UInt8(ascii: "\n")]) else { throw Broken() }
  }

  /// Waits for the next message.
  func receive<Message: Decodable>(_ type: Message.Type) throws -> Message {
    while true {
      if let message = try takeMessage(type) { return message }
      try readMore()
    }
  }

  /// The next message, if all of it has been read.
  package func takeMessage<Message: Decodable>(_ type: Message.Type) throws -> Message? {
    completeLines.isEmpty ? nil : try JSONDecoder().decode(type, from: Data(completeLines.removeFirst()))
  }

  /// Reads what has arrived, waiting for at least one byte.
  package func readMore() throws {
    let bytes: [UInt8] = socket.read()
    guard !bytes.isEmpty, partialLine.count < Self.longestMessage else { throw Broken() }
    var rest: ArraySlice<UInt8> = bytes[...]
    while let end = rest.firstIndex(of: UInt8(ascii: "\n")) {
      completeLines.append(partialLine + rest[..<end])
      partialLine = []
      rest = rest[(end + 1)...]
    }
    partialLine += rest
  }
}
