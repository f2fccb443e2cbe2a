import BenchTestSupport
import Foundation
import Testing

@Suite(.enabled(if: runsSlowTests)) struct LibraryExampleTests {
  private let pages = ["manual", "flow", "snapshot", "flex"]

  /// Makes each library's page of the manual a program in another package, which depends on what the page imports.
  private func writePackage(in folder: URL) throws {
    var targets: [String] = []
    for page in pages {
      let text = try String(
        contentsOf: packageRoot.appendingPathComponent("docs/engines/\(page).md"), encoding: .utf8)
      let code = text.components(separatedBy: "```swift\n").dropFirst().map {
        $0.components(separatedBy: "```")[0]
      }
      .joined()
      let product = try #require(code.firstMatch(of: /import (\w+(?:Library|Engine))/)?.1, "\(page)")
      let sources = folder.appendingPathComponent("Sources/\(page)")
      try FileManager.default.createDirectory(at: sources, withIntermediateDirectories: true)
      try Data(code.utf8).write(to: sources.appendingPathComponent("main.swift"))
      targets.append(
        #".executableTarget(name: "\#(page)", dependencies: [.product(name: "\#(product)", package: "LayoutBench")])"#
      )
    }
    let manifest = """
      // swift-tools-version: 6.2
      import PackageDescription
      let package = Package(
        name: "Examples", dependencies: [.package(name: "LayoutBench", path: \(packageRoot.path.debugDescription))],
        targets: [\(targets.joined(separator: ", "))])
      """
    try Data(manifest.utf8).write(to: folder.appendingPathComponent("Package.swift"))
  }

  @Test func eachExampleLinksAndRunsInDebugAndRelease() throws {
    try TestPlugin.withDirectory { folder in
      try writePackage(in: folder)
      for configuration in ["debug", "release"] {
        try TestPlugin.run(["swift", "build", "-c", configuration], in: folder)
        for page in pages {
          #expect(throws: Never.self, "\(page) in \(configuration)") {
            try TestPlugin.run([".build/\(configuration)/\(page)"], in: folder)
          }
        }
      }
    }
  }
}
