import Foundation
import Platform

/// One end of the socket between the harness and a worker.
package final class Connection {
  package enum Failure: Error {
    case closed, timedOut
  }

  private let descriptor: Int32
  private var received: Data = Data()

  package init(descriptor: Int32) { self.descriptor = descriptor }

  deinit { close(descriptor) }

  package func send(_ message: some Encodable) throws {
    var line: Data = try JSONEncoder().encode(message) + [UInt8(ascii: "\n")]
    while !line.isEmpty {
      let sent: Int = line.withUnsafeBytes {
        Foundation.send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
      }
      guard sent >= 0 || errno == EINTR else { throw Failure.closed }
      line = line.dropFirst(max(0, sent))
    }
  }

  package func receive<Message: Decodable>(_ type: Message.Type, within timeout: Double = .infinity) throws
    -> Message
  {
    let start: Int = now()
    while true {
      if let end = received.firstIndex(of: UInt8(ascii: "\n")) {
        defer { received = Data(received[(end + 1)...]) }
        return try JSONDecoder().decode(type, from: received[..<end])
      }
      try Interruption.check()
      let left: Double = timeout - seconds(since: start)
      guard left > 0 else { throw Failure.timedOut }
      var waiting: pollfd = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
      // Waking each second covers a signal that went to another thread.
      guard poll(&waiting, 1, timeout.isFinite ? Int32(min(left, 1) * 1000) + 1 : -1) > 0 else { continue }
      var bytes: [UInt8] = Array(repeating: 0, count: 4096)
      let count: Int = read(descriptor, &bytes, bytes.count)
      guard count > 0 else { throw Failure.closed }
      received += bytes[..<count]
    }
  }
}
