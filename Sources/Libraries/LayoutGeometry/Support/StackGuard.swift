#if canImport(Glibc)
  import Glibc

  /// A GNU extension, which Swift's view of the C library leaves out.
  @_silgen_name("pthread_getattr_np")
  private func getAttributes(of thread: pthread_t, _ attributes: UnsafeMutablePointer<pthread_attr_t>)
    -> Int32
#endif

/// Stops a recursion over a tree with a message before it overflows the thread's stack.
@usableFromInline package struct StackGuard {
  /// What a pass may use before the system is asked how much there is, which is too slow to do in every pass.
  @inlinable static var assumedBytes: UInt { 96 * 1024 }
  /// What is kept for the deepest level, the app's callbacks and the message.
  private static var spareBytes: UInt { 48 * 1024 }

  @usableFromInline var start: UInt = 0
  /// The stack grows downwards, and may do so as far as this address.
  @usableFromInline var floor: UInt = 0

  @inlinable package init() {}

  @inlinable @inline(__always) static var position: UInt {
    var local: UInt8 = 0
    return _withUnprotectedUnsafePointer(to: &local) { UInt(bitPattern: $0) }
  }

  @inlinable @inline(__always) package mutating func beginPass() {
    start = Self.position
    floor = start &- Self.assumedBytes
  }

  /// Call this at each level.
  @inlinable @inline(__always) package mutating func check() {
    if _slowPath(Self.position < floor) { lowerFloor() }
  }

  @usableFromInline @inline(never) mutating func lowerFloor() {
    floor = endOfStack + Self.spareBytes
    require(
      Self.position >= floor,
      "the tree is too deep for this thread's stack. Flatten it, or lay it out on a thread with a larger stack."
    )
  }

  /// The lowest address of the stack, or 0 on a stack that is not the thread's own, such as a sanitizer's.
  private var endOfStack: UInt {
    #if canImport(Glibc)
      var attributes: pthread_attr_t = pthread_attr_t()
      guard getAttributes(of: pthread_self(), &attributes) == 0 else { return 0 }
      defer { pthread_attr_destroy(&attributes) }
      var (end, size): (UnsafeMutableRawPointer?, Int) = (nil, 0)
      pthread_attr_getstack(&attributes, &end, &size)
      return Self.position &- UInt(bitPattern: end) < UInt(size) ? UInt(bitPattern: end) : 0
    #else
      // A secondary thread on Apple's systems has 512 KB, of which the caller has used some.
      return start &- 480 * 1024
    #endif
  }
}
