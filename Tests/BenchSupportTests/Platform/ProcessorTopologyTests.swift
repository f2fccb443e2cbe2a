import Foundation
import Testing

@testable import BenchPlatform

/// The topologies are laid out as Linux lists them under /sys.
@Suite struct ProcessorTopologyTests {
  func topology(
    siblings: [String], allowed: [Int32]? = nil, atoms: String? = nil, capacities: [Int] = [],
    clocks: [Int] = []
  ) throws -> ProcessorTopology {
    let root = try ScratchFolder()
    var files = ["cpu_atom/cpus": atoms]
    for (name, values) in [
      ("topology/thread_siblings_list", siblings), ("cpu_capacity", capacities.map(String.init)),
      ("cpufreq/cpuinfo_max_freq", clocks.map { String($0 * 1000) }),
    ] {
      for (core, value) in values.enumerated() { files["system/cpu/cpu\(core)/\(name)"] = value }
    }
    for case (let path, let text?) in files {
      let url = URL(fileURLWithPath: "\(root.path)/sys/devices/\(path)")
      try FileManager.default.createDirectory(
        at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data((text + "\n").utf8).write(to: url)
    }
    return withExtendedLifetime(root) {
      ProcessorTopology(cores: allowed ?? siblings.indices.map(Int32.init), root: root.path)
    }
  }

  @Test func siblingsComeLastHoweverTheyAreNumbered() throws {
    let adjacent = try topology(siblings: ["0-1", "0-1", "2-3", "2-3"])
    #expect((0..<3).map { adjacent.cores(forThreads: 2, turn: $0) } == [[0, 2], [2, 0], [0, 2]])
    #expect(
      adjacent.cores(forThreads: 4, turn: 0) == [0, 2, 1, 3] && adjacent.cores(forThreads: 5, turn: 0) == nil)
    #expect(try topology(siblings: ["0,2", "1,3", "0,2", "1,3"]).cores(forThreads: 2, turn: 1) == [1, 0])
  }

  @Test func intelsEfficiencyCoresComeAfterItsPerformanceCores() throws {
    let siblings = ["0-1", "0-1", "2-3", "2-3"] + (4...11).map(String.init)
    let laptop = try topology(siblings: siblings, atoms: "4-11")
    #expect(laptop.coreType == "performance")
    #expect(Set((0..<10).flatMap { laptop.cores(forThreads: 1, turn: $0) ?? [] }) == [0, 2])
    #expect(laptop.cores(forThreads: 12, turn: 0) == [0, 2, 4, 5, 6, 7, 8, 9, 10, 11, 1, 3])
    #expect(
      try topology(siblings: siblings, allowed: [1, 5], atoms: "4-11").cores(forThreads: 1, turn: 1) == [1])
  }

  @Test func armsBigCoresAreFoundByTheirCapacity() throws {
    let board = try topology(
      siblings: (0...7).map(String.init), capacities: [414, 414, 414, 414, 1024, 1024, 1002, 1002])
    #expect(board.cores(forThreads: 4, turn: 1) == [5, 6, 7, 4] && board.coreType == "performance")
  }

  @Test func aFavouredCoreIsNoTypeButACompactOneIs() throws {
    let siblings = (0...3).map(String.init)
    #expect(try topology(siblings: siblings, clocks: [4850, 5050, 4700, 4950]).coreType == "uniform")
    #expect(
      try topology(siblings: siblings, clocks: [3300, 5100, 3300, 5100]).cores(forThreads: 2, turn: 0) == [
        1, 3,
      ])
  }

  @Test func withoutATopologyEveryCoreIsItsOwn() throws {
    let unknown = try topology(siblings: [], allowed: [3, 5])
    #expect(unknown.cores(forThreads: 2, turn: 1) == [5, 3] && unknown.coreType == "uniform")
  }
}
