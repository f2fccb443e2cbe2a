import Foundation
import PackagePlugin

/// `swift package layoutbench [--product NAME] ...`: builds the package's benchmark in release and runs it.
///
/// The executable is no dependency of this plugin, because SwiftPM builds those in debug.
@main
struct LayoutBenchCommand: CommandPlugin {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  func performCommand(context: PluginContext, arguments: [String]) throws {
    let namesProduct: Bool = arguments.count >= 2 && arguments[0] == "--product"
    let product: String = namesProduct ? arguments[1] : try benchmark(in: context.package)
    // A gate would otherwise run `swift build` to refresh the executable, and wait for this plugin's own lock.
    setenv("LAYOUTBENCH_IS_BUILT", "1", 1)
    let process: Process = Process()
    process.executableURL = try build(product)
    process.arguments = Array(arguments.dropFirst(namesProduct ? 2 : 0))
    // SwiftPM holds the lock of the build folder while this runs, so a gate must not wait for it. Nor need it build
    // the head again.
    process.environment = ProcessInfo.processInfo.environment.merging(
      ["LAYOUTBENCH_IN_PLUGIN": "1", "LAYOUTBENCH_IS_BUILT": "1"]) { $1 }
    try process.run()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure(description: "\(product) ended with code \(process.terminationStatus).")
    }
  }

  /// The package's own executable that uses the command line, or else the stock one.
  private func benchmark(in package: Package) throws -> String {
    let names: [String] = package.products(ofType: ExecutableProduct.self)
      .filter { $0.mainTarget.recursiveTargetDependencies.contains { $0.name == "BenchCommands" } }
      .map(\.name)
    guard names.count > 1, !names.contains("layoutbench") else {
      return names.count == 1 ? names[0] : "layoutbench"
    }
    throw Failure(
      description: "several executables use BenchCommands: \(names.joined(separator: ", ")). "
        + "Choose one: swift package layoutbench --product \(names[0]) ...")
  }

  private func build(_ product: String) throws -> URL {
    Diagnostics.progress("Building \(product) in release")
    let result: PackageManager.BuildResult = try packageManager.build(
      .product(product), parameters: PackageManager.BuildParameters(configuration: .release))
    let executable: URL? = result.builtArtifacts.first {
      $0.kind == .executable && $0.url.lastPathComponent == product
    }?.url
    guard result.succeeded, let executable else {
      throw Failure(description: "\(product) did not build in release.\n\(result.logText)")
    }
    return executable
  }
}
