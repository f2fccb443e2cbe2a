import BenchCPlatform
import BenchPlatform
import BenchResults
import Foundation

/// The version of LayoutBench itself.
package let harnessVersion: String = "0.3.0"

extension Environment {
  /// This machine, this build and the commit of the working directory.
  package static func current() -> Environment {
    var environment: Environment = Environment()
    environment.date = Date().formatted(.iso8601)
    environment.harnessVersion = BenchHarness.harnessVersion
    if let repository = Repository(holding: "."), let head = try? repository.revision("HEAD") {
      environment.commit = head.shortCommit + (repository.hasChanges ? "+" : "")
      environment.commitDate = head.date
      environment.commitDepth = repository.depthOfHead
    }
    environment.toolchain = Machine.compiler
    environment.system = ProcessInfo.processInfo.operatingSystemVersionString
    environment.architecture = Machine.architecture
    environment.processor = Machine.processor
    environment.cores = Machine.coreCount
    environment.cpuQuota = ProcessorLimits().quota
    environment.coresAreSharedThreads = ProcessorLimits().hasSharedThreads(among: Machine.cores)
    environment.coreType = ProcessorTopology.current.coreType
    environment.allocator = Jemalloc.description
    environment.isDebugBuild = Machine.isDebugBuild
    return environment
  }
}
