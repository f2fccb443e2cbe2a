import BenchCJemalloc
import BenchCPlatform
import BenchSupport
import Foundation

/// Records the call stack of each allocation that the thread which makes it asks for, through jemalloc's hooks.
///
/// Invariant: only that thread uses it. jemalloc calls no hook from inside another, so a hook may allocate.
package final class AllocationTracer {
  /// Addresses in this process, outermost first.
  package typealias Stack = [UInt]

  private typealias AllocationHook =
    @convention(c) (UnsafeMutableRawPointer, Int32, UnsafeMutableRawPointer?)
    -> Void
  private typealias ExpansionHook =
    @convention(c) (UnsafeMutableRawPointer, Int32, UnsafeMutableRawPointer?, Int, Int)
    -> Void
  /// The layout of jemalloc's `hooks_t`. The hooks leave out the last parameters, which they do not need.
  private typealias Hooks = (
    allocated: AllocationHook, freed: AllocationHook, expanded: ExpansionHook, tracer: UnsafeMutableRawPointer
  )

  /// Enough to get from a hook, through the allocator and a language's runtime, to the code that asked.
  private static let deepestStack: Int = 24

  /// Whether new allocations are followed. Frees of those that are followed always are.
  package var isRecording: Bool = false
  /// Whether a recorded allocation is added to `counts`.
  package var isCounting: Bool = false
  package private(set) var counts: [Stack: Int] = [:]

  private let thread: pthread_t = pthread_self()
  private var handle: UnsafeMutableRawPointer?
  private var blocks: [UnsafeMutableRawPointer: (stack: Stack, bytes: Int)] = [:]
  private var addresses: [UnsafeMutableRawPointer?] = Array(repeating: nil, count: deepestStack)

  package init() throws {
    // The first backtrace loads the unwinder, and Swift makes type metadata on first use. Both take locks, which
    // the code that a hook interrupts might hold.
    let block: UnsafeMutableRawPointer = .allocate(byteCount: 1, alignment: 1)
    (isRecording, isCounting) = (true, true)
    record(block)
    (isRecording, isCounting, counts, blocks[block]) = (false, false, [:], nil)
    block.deallocate()

    var hooks: Hooks = (
      { AllocationTracer.onOwnThread($0)?.record($2) },
      { tracer, _, block in if let block { AllocationTracer.onOwnThread(tracer)?.blocks[block] = nil } },
      { tracer, _, block, _, bytes in
        if let block { AllocationTracer.onOwnThread(tracer)?.blocks[block]?.bytes = bytes }
      },
      Unmanaged.passUnretained(self).toOpaque()
    )
    var installed: UnsafeMutableRawPointer?
    var size: Int = MemoryLayout.size(ofValue: installed)
    let error: Int32 = withUnsafeMutableBytes(of: &hooks) {
      mallctl("experimental.hooks.install", &installed, &size, $0.baseAddress, $0.count)
    }
    guard error == 0 else { throw HarnessFault("this jemalloc has no hooks: \(systemError(error)).") }
    handle = installed
  }

  /// The hooks do not keep this object alive, so this must be called before it is released.
  package func stop() {
    mallctl("experimental.hooks.remove", nil, nil, &handle, MemoryLayout<UnsafeMutableRawPointer>.size)
  }

  /// The bytes that were recorded and are not yet freed, by the stack that allocated them.
  package var bytesInUse: [Stack: Int] {
    // A copy, because a hook may change `blocks` while the sum allocates.
    let copy: [UnsafeMutableRawPointer: (stack: Stack, bytes: Int)] = opaque(blocks)
    return copy.values.reduce(into: [:]) { $0[$1.stack, default: 0] += $1.bytes }
  }

  private static func onOwnThread(_ pointer: UnsafeMutableRawPointer) -> AllocationTracer? {
    let tracer: AllocationTracer = Unmanaged.fromOpaque(pointer).takeUnretainedValue()
    return pthread_equal(tracer.thread, pthread_self()) != 0 ? tracer : nil
  }

  private func record(_ block: UnsafeMutableRawPointer?) {
    guard isRecording, let block else { return }
    let depth: Int = Int(platform_backtrace(&addresses, Int32(Self.deepestStack)))
    // A return address lies just past its call.
    let stack: Stack = addresses[..<depth].reversed().map { UInt(bitPattern: $0) &- 1 }
    blocks[block] = (stack, sallocx(block, 0))
    if isCounting { counts[stack, default: 0] += 1 }
  }
}
