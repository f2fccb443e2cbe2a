import Foundation

/// Empties the processor's caches by reading more memory than they hold.
///
/// The memory is a mapped file, so that all workers share one copy and none of it counts as an engine's.
package struct CacheEviction: Sendable {
  private static let lineBytes: Int = 64
  private static let megabyte: Int = 1 << 20

  /// Twice the largest cache, since caches do not always drop their oldest line.
  private static var megabytes: Int {
    let kilobytes: [Int] = (0...4).compactMap { level in
      ProcFile("/sys/devices/system/cpu/cpu\(Machine.cores.first ?? 0)/cache/index\(level)/size")
        .flatMap { Int($0.text.prefix(while: \.isNumber)) }
    }
    return min(max(2 * (kilobytes.max() ?? 0) / 1024, 64), 1024)
  }

  /// About how long `evict()` takes.
  package static var seconds: Double { Double(megabytes) / 10_000 }

  private let memory: Data

  /// Every page gets other contents, so that no system can store them as one.
  package static func createFile(at path: String) throws {
    let file: ScratchFile = try ScratchFile(creating: path)
    var words: [Int] = Array(repeating: 1, count: megabyte / 8)
    for index in 0..<megabytes {
      for word in stride(from: 0, to: words.count, by: 512) { words[word] = index * megabyte + word }
      try file.write(words, at: index * megabyte)
    }
  }

  package init(path: String) throws { memory = try ScratchFile.contents(of: path) }

  package func evict() {
    memory.withUnsafeBytes { bytes in
      var (sum, offset): (UInt8, Int) = (0, 0)
      while offset < bytes.count {
        sum &+= bytes[offset]
        offset += Self.lineBytes
      }
      Self.use(sum)
    }
  }

  /// Keeps the optimiser from dropping the reads.
  @inline(never) @_optimize(none) private static func use(_ value: UInt8) {}
}
