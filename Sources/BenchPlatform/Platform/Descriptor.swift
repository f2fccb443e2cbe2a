import BenchCPlatform
import BenchSupport
import Foundation

/// An open file, pipe or socket, which is closed when this object is released.
package final class Descriptor: Sendable {
  let number: Int32

  /// Takes over a descriptor that is already open.
  package init(_ number: Int32) { self.number = number }

  deinit { close(number) }

  /// Two connected sockets.
  package static func socketPair() throws -> (Descriptor, Descriptor) { try pair(platform_socket_pair) }

  package static func pipe() throws -> (reading: Descriptor, writing: Descriptor) { try pair(platform_pipe) }

  /// Waits for bytes, and returns those that have arrived. None means that the other end was closed.
  package func read() -> [UInt8] {
    Array(unsafeUninitializedCapacity: 1 << 16) { buffer, count in
      repeat {
        count = Foundation.read(number, buffer.baseAddress, buffer.count)
      } while count < 0 && errno == EINTR
      count = max(0, count)
    }
  }

  /// Sends all of `data` through a socket. Returns false when the other end was closed.
  package func send(_ data: Data) -> Bool {
    var rest: Data = data
    while !rest.isEmpty {
      let sent: Int = rest.withUnsafeBytes {
        Foundation.send(number, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
      }
      guard sent >= 0 || errno == EINTR else { return false }
      rest = rest.dropFirst(max(0, sent))
    }
    return true
  }

  /// Waits up to `seconds`, and returns those of `descriptors` on which `read()` would return at once.
  package static func readable(among descriptors: [Descriptor], within seconds: Double) -> [Descriptor] {
    var entries: [pollfd] = descriptors.map { pollfd(fd: $0.number, events: Int16(POLLIN), revents: 0) }
    guard poll(&entries, nfds_t(entries.count), Int32((seconds * 1000).rounded(.up))) > 0 else { return [] }
    return zip(descriptors, entries).filter { $1.revents != 0 }.map(\.0)
  }

  private static func pair(_ open: (UnsafeMutablePointer<Int32>) -> Int32) throws -> (Descriptor, Descriptor)
  {
    var ends: [Int32] = [0, 0]
    guard open(&ends) == 0 else { throw HarnessFault("cannot connect to a new process: \(systemError()).") }
    return (Descriptor(ends[0]), Descriptor(ends[1]))
  }
}

/// The system's words for an error code, by default that of the last call which failed.
func systemError(_ code: Int32 = errno) -> String { String(cString: strerror(code)) }
