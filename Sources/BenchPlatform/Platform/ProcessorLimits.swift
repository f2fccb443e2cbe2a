import Foundation

/// What makes a process's cores worth less than their number: a container's CPU quota, and cores that are hardware
/// threads of one physical core.
package struct ProcessorLimits {
  private let root: String

  /// `root` is the folder that holds `proc` and `sys`.
  package init(root: String = "") { self.root = root }

  /// How many cores' worth of time the process's control groups allow, or `nil` if they set no limit.
  package var quota: Double? {
    let memberships: [[Substring]] = (text(of: "/proc/self/cgroup") ?? "").split(separator: "\n").map {
      $0.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
    }
    return memberships.filter { $0.count == 3 }.flatMap { fields -> [Double] in
      // Version 2 has one hierarchy, with no name. Version 1 has one for each controller.
      let isUnified: Bool = fields[1].isEmpty
      guard isUnified || fields[1].split(separator: ",").contains("cpu") else { return [] }
      let groups: [Substring] = fields[2].split(separator: "/")
      // The quota of each enclosing group applies too.
      return (0...groups.count).compactMap { depth in
        let path: String = groups.prefix(depth).joined(separator: "/")
        return isUnified
          ? share(in: ["/sys/fs/cgroup/\(path)/cpu.max"])
          : share(in: ["quota", "period"].map { "/sys/fs/cgroup/cpu/\(path)/cpu.cfs_\($0)_us" })
      }
    }.min()
  }

  /// Whether any of `cores` is one of several hardware threads of a physical core, or `nil` if that is not known.
  package func hasSharedThreads(among cores: [Int32]) -> Bool? {
    let siblings: [String] = cores.compactMap {
      text(of: "/sys/devices/system/cpu/cpu\($0)/topology/thread_siblings_list")
    }
    return siblings.isEmpty ? nil : siblings.contains { $0.contains(",") || $0.contains("-") }
  }

  /// The files hold a quota and a period. "max" and -1 stand for no limit.
  private func share(in paths: [String]) -> Double? {
    let numbers: [Int] = paths.compactMap(text).flatMap { $0.split(whereSeparator: \.isWhitespace) }
      .compactMap { Int($0) }.filter { $0 > 0 }
    return numbers.count == 2 ? Double(numbers[0]) / Double(numbers[1]) : nil
  }

  private func text(of path: String) -> String? { ProcFile(root + path)?.text }
}
