import Foundation
import Synchronization

/// An atomic counter that starts at 0, for the threads of one process or of several.
///
/// `value` points to mapped memory that this object owns and unmaps.
package final class SharedCounter: @unchecked Sendable {
  private static let size: Int = MemoryLayout<Atomic<Int>>.size

  private let value: UnsafeMutablePointer<Atomic<Int>>

  /// Makes the file through which processes share a counter.
  package static func createFile(at path: String) throws { try ScratchFile(creating: path).write([0]) }

  /// A counter for this process alone or, with a `path`, the one in that file.
  package init(path: String? = nil) throws {
    let file: Descriptor? = path.map { Descriptor(open($0, O_RDWR | O_CLOEXEC)) }
    defer { withExtendedLifetime(file) {} }
    let flags: Int32 = file == nil ? MAP_PRIVATE | MAP_ANONYMOUS : MAP_SHARED
    guard let memory = mmap(nil, Self.size, PROT_READ | PROT_WRITE, flags, file?.number ?? -1, 0),
      memory != MAP_FAILED
    else { throw ScratchFile.fault("map", path ?? "", systemError()) }
    value = memory.bindMemory(to: Atomic<Int>.self, capacity: 1)
  }

  deinit { munmap(value, Self.size) }

  package var current: Int { value.pointee.load(ordering: .acquiring) }

  /// Returns the value before the addition.
  package func add(_ amount: Int) -> Int {
    value.pointee.wrappingAdd(amount, ordering: .acquiringAndReleasing).oldValue
  }
}
