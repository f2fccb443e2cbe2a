/// Tells a `Subview` whether its tree is in a pass, even after that tree was destroyed.
///
/// A reference to the tree would do the same, but every copy of a subview would then retain and release it.
/// Instead, each view has a *stamp*, and the guard holds the lowest stamp that is valid at the moment.
/// Between passes none is valid. A destroyed tree hands its guard on to a later tree, whose stamps are all
/// higher.
///
/// Invariant: `state` is never freed, so it can always be read. Only the tree that acquired it writes to it.
/// The process keeps one state for each tree of the largest number that were alive at once.
@usableFromInline struct PassGuard: @unchecked Sendable {
  @usableFromInline struct State {
    @usableFromInline var lowestValidStamp: UInt64 = .max
    /// The stamp that the current tree gives to new views.
    @usableFromInline var firstStamp: UInt64 = 0
    @usableFromInline var stack: StackGuard = StackGuard()
    var lastStamp: UInt64 = 0
    var nextUnused: PassGuard?
  }

  /// The guards of destroyed trees, as a linked list.
  nonisolated(unsafe) private static var unused: PassGuard?
  private static let lockOfUnused: SharedWord = SharedWord()

  @usableFromInline let state: UnsafeMutablePointer<State>

  /// A guard for a new tree, which must call `release` when it is destroyed.
  static func acquire() -> PassGuard {
    let reused: PassGuard? = lockOfUnused.withLock {
      let first: PassGuard? = unused
      unused = first?.state.pointee.nextUnused
      return first
    }
    let passGuard: PassGuard = reused ?? allocate()
    passGuard.state.pointee.firstStamp = passGuard.makeStamp()
    return passGuard
  }

  func release() {
    Self.lockOfUnused.withLock {
      state.pointee.nextUnused = Self.unused
      Self.unused = self
    }
  }

  @inlinable var firstStamp: UInt64 { state.pointee.firstStamp }

  /// A stamp that no view has had.
  func makeStamp() -> UInt64 {
    state.pointee.lastStamp += 1
    return state.pointee.lastStamp
  }

  func beginPass() {
    state.pointee.lowestValidStamp = firstStamp
    state.pointee.stack.beginPass()
  }

  func endPass() { state.pointee.lowestValidStamp = .max }

  @inlinable @inline(__always) func requirePass(for stamp: UInt64) {
    if stamp < state.pointee.lowestValidStamp { Self.failOutsidePass() }
  }

  @usableFromInline @inline(never) static func failOutsidePass() -> Never {
    stop("a Subview was used outside a layout pass of its tree. Use it only in a Layout's methods.")
  }

  @usableFromInline @inline(never) static func failForRemovedView() -> Never {
    stop("a Subview was used after its view was removed. Refresh kept subviews in updateCache.")
  }

  /// Each state gets a cache line to itself, because trees on different threads write theirs in every pass.
  private static func allocate() -> PassGuard {
    let memory: UnsafeMutableRawPointer = .allocate(byteCount: 64, alignment: 64)
    return PassGuard(state: memory.initializeMemory(as: State.self, repeating: State(), count: 1))
  }
}
