/// An integer that all threads share, and that lasts as long as the process.
///
/// The module `Synchronization` needs iOS 18. The standard library's own atomic operations are on every system.
package struct SharedWord: @unchecked Sendable {
  private let address: UnsafeMutablePointer<Int> = .allocate(capacity: 1)

  package init() { address.initialize(to: 0) }

  /// Adds 1, and returns a number that no earlier call has returned.
  package func next() -> Int { _swift_stdlib_atomicFetchAddInt(object: address, operand: 1) }

  /// Uses the word as a lock. Other threads spin meanwhile, so `body` must take only a few instructions.
  package func withLock<Result>(_ body: () -> Result) -> Result {
    while _swift_stdlib_atomicFetchOrInt(object: address, operand: 1) != 0 {}
    defer { _ = _swift_stdlib_atomicFetchAndInt(object: address, operand: 0) }
    return body()
  }
}
