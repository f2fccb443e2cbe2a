import Dispatch

/// Passes one value at a time from one thread to another. A value must be taken before the next is put.
///
/// The semaphore alone orders the two threads. The thread sanitizer can follow it, and cannot follow a `Mutex`.
final class SingleValueChannel<Value: Sendable>: @unchecked Sendable {
  private let isFull: DispatchSemaphore = DispatchSemaphore(value: 0)
  private var value: Value?

  func put(_ value: Value) {
    self.value = value
    isFull.signal()
  }

  /// Waits for the value.
  func take() -> Value {
    isFull.wait()
    guard let taken = value.take() else { preconditionFailure("a value was put before the last was taken") }
    return taken
  }
}
