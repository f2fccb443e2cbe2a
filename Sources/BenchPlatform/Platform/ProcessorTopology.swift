import Foundation

/// Which of a process's cores share a physical core, and which are of a slower type.
package struct ProcessorTopology: Sendable {
  /// Cores of one type differ by less than this in speed. The best of them are often allowed a higher clock.
  private static let spreadOfType: Double = 0.12

  package static let current: ProcessorTopology = ProcessorTopology()

  /// The cores in the order in which threads get them: one of each physical core, type by type from the fastest,
  /// and only then their further hardware threads.
  private let order: [Int32]
  /// How many physical cores the fastest type has.
  private let fastestCount: Int
  /// The type that threads get first: `uniform` if all cores are alike, and otherwise `performance`.
  package let coreType: String

  /// `root` is the folder that holds `sys`.
  package init(cores: [Int32] = Machine.cores, root: String = "") {
    func text(_ core: Int32, _ file: String) -> String? {
      ProcFile("\(root)/sys/devices/system/cpu/cpu\(core)/\(file)")?.text.trimmingCharacters(in: .newlines)
    }
    // Intel lists its efficiency cores. Arm gives each core's capacity, and elsewhere only the clock tells.
    let efficient: [ClosedRange<Int32>] = Self.ranges(
      ProcFile("\(root)/sys/devices/cpu_atom/cpus")?.text ?? "")
    let measures: [[Double]] =
      [cores.map { core in efficient.contains { $0.contains(core) } ? 0.5 : 1 }]
      + ["cpu_capacity", "cpufreq/cpuinfo_max_freq"].map { file in
        cores.map { text($0, file).flatMap(Double.init) ?? 1 }
      }
    let speeds: [Double] = measures.first { Set($0).count > 1 } ?? measures[0]
    var fastestOfType: [Double] = []
    for speed in speeds.sorted(by: >)
    where speed < (1 - Self.spreadOfType) * (fastestOfType.last ?? .infinity) {
      fastestOfType.append(speed)
    }
    var threadsSeen: [String: Int] = [:]
    let places: [(thread: Int, type: Int, core: Int32)] = zip(cores, speeds).map { core, speed in
      let physical: String = text(core, "topology/thread_siblings_list") ?? "\(core)"
      defer { threadsSeen[physical, default: 0] += 1 }
      return (threadsSeen[physical] ?? 0, fastestOfType.lastIndex { $0 >= speed } ?? 0, core)
    }
    order = places.sorted { $0 < $1 }.map(\.core)
    fastestCount = places.count { $0.thread == 0 && $0.type == 0 }
    coreType = fastestOfType.count > 1 ? "performance" : "uniform"
  }

  /// A core for each thread, or `nil` if there are too few. Each `turn` starts at the next core of the fastest type,
  /// so that one core's bad luck does not last for a whole run.
  package func cores(forThreads count: Int, turn: Int) -> [Int32]? {
    guard count <= order.count, fastestCount > 0 else { return nil }
    return (0..<count).map { order[$0 < fastestCount ? ($0 + turn) % fastestCount : $0] }
  }

  /// Reads a list such as `0-3,8`.
  private static func ranges(_ list: String) -> [ClosedRange<Int32>] {
    list.split { $0 == "," || $0.isWhitespace }.compactMap { item in
      let ends: [Int32] = item.split(separator: "-").compactMap { Int32($0) }
      return ends.min().map { $0...(ends.max() ?? $0) }
    }
  }
}
