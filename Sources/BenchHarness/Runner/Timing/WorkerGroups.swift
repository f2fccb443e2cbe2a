import BenchSupport

/// Decides which cases have their workers alive, and take turns, at the same time.
enum WorkerGroups {
  /// The memory that the workers of one group may need together. A case that needs more is a group of its own.
  static let bytesAlive: Int = 256 << 20
  /// Every worker is taken to need at least this, which also bounds their number.
  private static let leastWorkerBytes: Int = 4 << 20

  /// What a case's processes need together.
  static func bytes(of timed: Case) -> Int {
    max(leastWorkerBytes, timed.workerBytes) * (timed.usesSeparateProcesses ? timed.result.threads : 1)
  }

  /// Divides cases into groups of their indices, in random order. Engines are ranked at one thread count, so the
  /// cases of one thread count stay together if they fit.
  static func divide(_ cases: [(index: Int, threads: Int, bytes: Int)], using random: inout SeededRandom)
    -> [[Int]]
  {
    var groups: [[Int]] = []
    var room: Int = 0
    for threads in random.shuffled(Set(cases.map(\.threads)).sorted()) {
      let peers: [(index: Int, threads: Int, bytes: Int)] = random.shuffled(
        cases.filter { $0.threads == threads })
      if peers.reduce(0, { $0 + $1.bytes }) > room { room = 0 }
      for peer in peers {
        if peer.bytes > room {
          groups.append([])
          room = bytesAlive
        }
        groups[groups.count - 1].append(peer.index)
        room -= peer.bytes
      }
    }
    return groups
  }
}
