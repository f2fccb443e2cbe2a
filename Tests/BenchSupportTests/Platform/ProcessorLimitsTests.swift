import Foundation
import Testing

@testable import BenchPlatform

@Suite struct ProcessorLimitsTests {
  func limits<Value>(_ files: [String: String], _ read: (ProcessorLimits) -> Value) throws -> Value {
    let root = try ScratchFolder()
    for (path, text) in files {
      let url = URL(fileURLWithPath: "\(root.path)/\(path)")
      try FileManager.default.createDirectory(
        at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data((text + "\n").utf8).write(to: url)
    }
    return withExtendedLifetime(root) { read(ProcessorLimits(root: root.path)) }
  }

  @Test(
    arguments: [
      (["proc/self/cgroup": "0::/", "sys/fs/cgroup/cpu.max": "150000 100000"], 1.5),
      (["proc/self/cgroup": "0::/", "sys/fs/cgroup/cpu.max": "max 100000"], nil),
      (
        [
          "proc/self/cgroup": "0::/pods/job", "sys/fs/cgroup/pods/cpu.max": "200000 100000",
          "sys/fs/cgroup/pods/job/cpu.max": "400000 100000",
        ], 2
      ),
      (
        [
          "proc/self/cgroup": "5:cpuset:/x\n4:cpu,cpuacct:/docker/abc",
          "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "50000",
          "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
        ], 0.5
      ),
      (
        [
          "proc/self/cgroup": "4:cpu:/", "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1",
          "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
        ], nil
      ), ([:], nil),
    ] as [([String: String], Double?)])
  func theQuotaIsTheLeastOfTheEnclosingGroups(files: [String: String], quota: Double?) throws {
    #expect(try limits(files, \.quota) == quota)
  }

  @Test(arguments: [("0", false), ("0-1", true), ("0,8", true)])
  func aCoreWithSiblingsIsASharedThread(siblings: String, isShared: Bool) throws {
    let files = ["sys/devices/system/cpu/cpu0/topology/thread_siblings_list": siblings]
    #expect(try limits(files) { $0.hasSharedThreads(among: [0]) } == isShared)
    #expect(try limits(files) { $0.hasSharedThreads(among: [1]) } == nil)
  }
}
