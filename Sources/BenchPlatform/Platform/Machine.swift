import BenchCPlatform
import Foundation

/// The computer and the build that this process runs on.
package enum Machine {
  /// The cores that this process may use.
  package static let cores: [Int32] = {
    var cores: [Int32] = Array(repeating: 0, count: 1024)
    let count: Int = Int(platform_allowed_cores(&cores, 1024))
    return Array(cores.prefix(count))
  }()

  package static var coreCount: Int { max(1, cores.count) }

  package static var executable: String { Bundle.main.executablePath ?? CommandLine.arguments[0] }

  package static var isDebugBuild: Bool {
    #if DEBUG
      true
    #else
      false
    #endif
  }

  /// The compiler that built this executable, which need not be the one on the PATH.
  package static var compiler: String {
    let version: Int = Int(platform_swift_version())
    return "Swift \(version / 10_000).\(version / 100 % 100).\(version % 100)"
  }

  /// The processor's name, which is empty when it is not known.
  package static var processor: String { ProcFile("/proc/cpuinfo")?.value("model name") ?? "" }

  package static var architecture: String {
    var names: utsname = utsname()
    uname(&names)
    return withUnsafeBytes(of: names.machine) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
  }
}
