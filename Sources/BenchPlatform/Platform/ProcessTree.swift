import Foundation

/// A process and its descendants, as they were when this value was made.
struct ProcessTree {
  let root: pid_t
  let descendants: [pid_t]

  init(root: pid_t) {
    var found: [pid_t] = [root]
    var next: Int = 0
    while next < found.count {
      found += Self.children(of: found[next])
      next += 1
    }
    self.root = root
    self.descendants = Array(found.dropFirst())
  }

  /// Signals the root's process group, which still holds the descendants whose parent has died, and each
  /// descendant, since it may have left the group.
  func send(_ signal: Int32) {
    for target in [-root, root] + descendants { kill(target, signal) }
  }

  private static func children(of process: pid_t) -> [pid_t] {
    let threads: [String] =
      (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(process)/task")) ?? []
    return threads.flatMap { thread in
      ProcFile("/proc/\(process)/task/\(thread)/children")?.text.split(separator: " ").compactMap {
        pid_t($0)
      }
        ?? []
    }
  }
}
