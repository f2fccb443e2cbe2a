import BenchPlatform

/// Notices the memory of an engine that the counts of one context would miss: memory that does not come from the
/// allocator, that was set aside while the plugin loaded, or that is kept from one context to the next.
struct MemoryWatch: Sendable {
  /// Loading a library takes some memory whatever it does. The C++ runtime alone takes about 150 KB.
  private static let toleratedAtLoad: Int = 384 << 10
  /// The language runtimes touch a few more pages of their static storage when new code first runs.
  private static let toleratedOutsideAllocator: Int = 48 << 10
  /// Swift allocates type metadata when new code first runs, and never frees it.
  private static let toleratedKept: Int = 64 << 10

  private var bytesAtLoad: Int = 0
  private var bytesOutsideAtStart: Int = 0
  /// A text plugin fills caches while the engine runs, and those are not the engine's.
  private let countsBytesKept: Bool

  /// `nil` where the allocator's counters do not work.
  init?(hasTextPlugin: Bool) {
    guard Jemalloc.description != nil else { return nil }
    countsBytesKept = !hasTextPlugin
  }

  /// A reading to take before the engine's plugin is loaded, for `noteLoading(since:)`.
  static var bytesTaken: Int { ThisProcess.bytesOutsideAllocator + Jemalloc.threadBytesInUse() }

  mutating func noteLoading(since before: Int) { bytesAtLoad = Self.bytesTaken - before }

  /// Call this when the harness has set everything up, just before the engine's first context.
  mutating func noteStart() { bytesOutsideAtStart = ThisProcess.bytesOutsideAllocator }

  /// `nil` if the allocator's counters see all of the engine's memory, given readings from between the segments.
  func reasonCountsAreIncomplete(bytesOutsideAllocator readings: [Int]) -> String? {
    let outside: Int = (readings.max() ?? 0) - bytesOutsideAtStart
    if outside > Self.toleratedOutsideAllocator {
      return "it takes \(outside >> 10) KB that malloc does not see, such as from mmap, brk or static storage"
    }
    return bytesAtLoad > Self.toleratedAtLoad
      ? "it sets \(bytesAtLoad >> 10) KB aside when it is loaded" : nil
  }

  /// How much to add to the bytes that a context holds, given what each thread kept from earlier contexts.
  func countedShare(ofBytesKept threads: [Int]) -> Int {
    let kept: Int = threads.reduce(0, +)
    return countsBytesKept && kept > Self.toleratedKept ? kept : 0
  }
}
