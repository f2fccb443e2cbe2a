import BenchTestSupport
import Foundation
import Testing

/// Compiles and runs every Swift example of the manual.
@Suite(.serialized) struct ManualExampleTests {
  @Test func anImportStartsAProgram() {
    let page = ["import A\na", "b", "import B\nc"].map { "```swift\n\($0)\n```\nProse\n" }.joined()
    let programs = ManualProgram.programs(in: page + "```sh\nd\n```\n", page: "my-page")
    #expect(programs.map(\.name) == ["my_page_1", "my_page_3"])
    #expect(programs.map(\.code) == ["import A\na\nb\n", "import B\nc\n"])
  }

  /// The app has modules of its own with everyday names, which would clash with any of ours.
  @Test(.enabled(if: runsSlowTests)) func anAppRunsTheLibrariesExamplesInDebugAndRelease() throws {
    let programs = try ManualProgram.all().filter(\.usesOnlyLibraries)
    #expect(Set(programs.flatMap(\.imports)).count { $0.hasSuffix("Library") } == 4)
    try TestPlugin.withDirectory { folder in
      func target(_ kind: String, _ name: String, file: String, _ code: String, uses: [String]) throws
        -> String
      {
        try write(code, to: folder.appending(path: "Sources/\(name)/\(file)"))
        let products = uses.map { #".product(name: "\#($0)", package: "LayoutBench")"# }
        return #".\#(kind)(name: "\#(name)", dependencies: [\#(products.joined(separator: ", "))])"#
      }
      let modules = try ["Platform", "Charts", "Results", "Runner"].map {
        try target(
          "target", $0, file: "Screen.swift",
          "import FlexLibrary\npublic func tree() -> FlexTree { FlexTree() }\n",
          uses: ["FlexLibrary"])
      }
      let executables = try programs.map {
        try target(
          "executableTarget", $0.name, file: "main.swift", $0.code,
          uses: $0.imports.filter { $0.hasSuffix("Library") })
      }
      let manifest = """
        // swift-tools-version: 6.2
        import PackageDescription
        let package = Package(
          name: "Examples", dependencies: [.package(name: "LayoutBench", path: \(packageRoot.path.debugDescription))],
          targets: [\((modules + executables).joined(separator: ", "))])
        """
      try write(manifest, to: folder.appending(path: "Package.swift"))
      for configuration in ["debug", "release"] {
        try TestPlugin.run(["swift", "build", "--build-system", "native", "-c", configuration], in: folder)
        for program in programs {
          #expect(throws: Never.self, "\(program) in \(configuration)") {
            try TestPlugin.run([".build/\(configuration)/\(program.name)"], in: folder)
          }
        }
      }
    }
  }

  /// These link the objects that the tests were built from, since a package would build the whole harness again.
  @Test(.enabled(if: runsSlowTests), arguments: try ManualProgram.all().filter { !$0.usesOnlyLibraries })
  func anEngineAuthorsExampleRuns(program: ManualProgram) throws {
    try TestPlugin.withDirectory { folder in
      let isTest = program.imports.contains("Testing")
      let runner = isTest ? "await Testing.__swiftPMEntryPoint() as Never\n" : ""
      try write(program.code + runner, to: folder.appending(path: "main.swift"))
      // `StackEngine` is the engine that `init` writes.
      let templates = program.code.contains("StackEngine") ? ["StackEngine.swift", "Box.swift"] : []
      for name in templates {
        let template = packageRoot.appending(path: "Sources/BenchCommands/Scaffold/Templates/\(name).txt")
        try write(
          String(contentsOf: template, encoding: .utf8).replacing("@NAME@", with: "mine"),
          to: folder.appending(path: name))
      }
      try TestPlugin.run(
        ["swiftc", "-swift-version", "6", "-package-name", "Example", "main.swift", "-o", "example"]
          + templates + builtModules(),
        in: folder)

      if program.code.contains("LayoutBench.main(benchmarks:") {
        let output = try TestPlugin.run(["./example", "check", "--record"], in: folder)
        #expect(output.contains(/manual: [1-9][0-9]* right, 0 wrong/))
      } else if program.code.contains("LayoutBench.main") {
        let check = ["check", "--engine", "mine", "--scene", "nested", "--scene", "tags", "--cells", "2"]
        #expect(try TestPlugin.run(["./example"] + check, in: folder).contains(/mine: [1-9] right, 0 wrong/))
      } else {
        let output = try TestPlugin.run(["./example"], in: folder)
        #expect(!isTest || output.contains(/Test run with [1-9].* passed/))
      }
    }
  }

  @Test(.enabled(if: runsSlowTests)) func theAppThatInitWritesGivesTheFramesThatComeWithIt() throws {
    try TestPlugin.withDirectory { folder in
      let layoutbench = Bundle.main.bundleURL.appending(path: "layoutbench").path
      try TestPlugin.run(
        [layoutbench, "init", ".", "--app", "--url", "https://example.com/LayoutBench.git"], in: folder)
      let sources = ["main", "Benchmarks", "Post"].map { "Sources/Bench/\($0).swift" }
      try TestPlugin.run(
        ["swiftc", "-swift-version", "6", "-o", "Bench"] + sources + builtModules(), in: folder)
      let shipped = try Data(contentsOf: folder.appending(path: "Frames/post.json"))
      let output = try TestPlugin.run(["./Bench", "check", "--record"], in: folder)
      let recorded = try Data(contentsOf: folder.appending(path: "Frames/post.json"))
      #expect(output.contains("cached: 12 right, 0 wrong") && recorded == shipped)
    }
  }

  /// The compiler's options for importing and linking the modules of this build.
  private func builtModules() throws -> [String] {
    let build = Bundle.main.bundleURL.path
    func objects(of product: String) throws -> [String] {
      try String(contentsOfFile: "\(build)/\(product).product/Objects.LinkFileList", encoding: .utf8)
        .split(separator: "\n").map { $0.trimmingCharacters(in: ["'"]) }
    }
    let sources = packageRoot.appending(path: "Sources").path
    let moduleMaps = try
      ([sources] + ["CLayoutPlugin", "BenchCData", "BenchCPlatform"].map { "\(build)/\($0).build" }).flatMap {
        folder in
        try FileManager.default.subpathsOfDirectory(atPath: folder).filter {
          $0.hasSuffix("module.modulemap")
        }
        .flatMap { ["-Xcc", "-fmodule-map-file=\(folder)/\($0)"] }
      }
    return try ["-I", "\(build)/Modules", "-module-cache-path", "\(build)/ModuleCache", "-ljemalloc"]
      + moduleMaps
      + objects(of: "layoutbench").filter { !$0.contains("/layoutbench.build/") }
      + objects(of: "LayoutBenchPackageTests").filter { $0.contains("/EngineTesting.build/") }
  }

  private func write(_ text: String, to file: URL) throws {
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: file)
  }
}
