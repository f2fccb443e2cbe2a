// swift-tools-version: 6.2
import PackageDescription

// The folders of Sources, in the order that data flows through them. A target uses only targets that are listed
// before it, and Tests mirrors the folders. docs/architecture.md says what each target does.

let support: Folder = Folder("Support")
let libraries: Folder = Folder("Libraries")
let scenes: Folder = Folder("Scenes")
let engines: Folder = Folder("Engines")
let checking: Folder = Folder("Checking")
let measuring: Folder = Folder("Measuring")
let judging: Folder = Folder("Judging")
let gate: Folder = Folder("Judging/Gate")
let reports: Folder = Folder("Reports")
let cli: Folder = Folder("CLI")

let sources: [Target] = [
  support.module("Basics"),
  support.module("UserFiles", uses: ["Basics"]),
  support.module("TextFormatting", uses: ["Basics"]),
  .target(name: "CPlatform", path: "Sources/Support/CPlatform"),
  .systemLibrary(
    name: "CJemalloc", path: "Sources/Support/CJemalloc", pkgConfig: "jemalloc",
    providers: [.apt(["libjemalloc-dev"])]),
  support.module("Platform", uses: ["Basics", "CJemalloc", "CPlatform"]),
  support.module("Terminal", uses: ["Platform", "TextFormatting", "UserFiles"]),
  support.module("Symbols", uses: ["Basics", "CPlatform", "Platform"]),

  .target(
    name: "LayoutGeometry", path: "Sources/Libraries/LayoutGeometry",
    // Rounding a `Float` calls the C maths library, which nothing else links in a program without Foundation.
    linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
  libraries.module("CSSStyle", uses: ["LayoutGeometry"]),
  libraries.module("ManualLibrary", uses: ["LayoutGeometry"]),
  libraries.module("FlowLibrary", uses: ["LayoutGeometry"]),
  libraries.module("SnapshotLibrary", uses: ["LayoutGeometry"]),
  libraries.module("FlexLibrary", uses: ["CSSStyle", "LayoutGeometry"]),

  scenes.module("LayoutScene", uses: ["CSSStyle", "LayoutGeometry"]),
  scenes.module("CSSProperties", uses: ["CSSStyle"]),
  scenes.module("JSONReading", uses: ["Basics", "UserFiles"]),
  scenes.module("CSSSyntax", uses: ["Basics", "CSSProperties", "JSONReading", "LayoutScene"]),
  scenes.module("SceneImport", uses: ["Basics", "CSSSyntax", "JSONReading", "LayoutScene"]),
  scenes.module("SceneFiles", uses: ["Basics", "CSSSyntax", "JSONReading", "LayoutScene", "SceneImport"]),
  scenes.module("ScenePages", uses: ["Basics", "CSSSyntax", "JSONReading", "LayoutScene"]),
  scenes.module("Workloads", uses: ["Basics", "CSSProperties", "LayoutScene"]),
  scenes.module("Placement", uses: ["Basics", "LayoutScene"]),

  engines.module("LayoutEngine", uses: ["CSSProperties", "LayoutScene"]),
  engines.module("NodeBuffer", uses: ["LayoutScene"]),
  engines.adapter("ManualEngine", uses: ["LayoutEngine", "ManualLibrary", "NodeBuffer"]),
  engines.adapter("FlowEngine", uses: ["FlowLibrary", "LayoutEngine", "NodeBuffer"]),
  engines.adapter("SnapshotEngine", uses: ["LayoutEngine", "NodeBuffer", "SnapshotLibrary"]),
  engines.adapter("FlexEngine", uses: ["CSSProperties", "FlexLibrary", "LayoutEngine", "LayoutScene"]),
  engines.module("FloorEngine", uses: ["LayoutEngine"]),
  engines.module("CLayoutPlugin"),
  engines.module("PluginHost", uses: ["Basics", "CLayoutPlugin", "CSSProperties", "LayoutEngine"]),
  engines.module(
    "Scaffold", uses: ["Basics", "Platform", "UserFiles"],
    embedding: [
      "layoutbench_plugin.h", "engine.c.txt", "Makefile.txt", "Package.swift.txt", "main.swift.txt",
      "StackEngine.swift.txt", "Box.swift.txt", "EngineTests.swift.txt", "Cargo.toml.txt", "lib.rs.txt",
      "tree.rs.txt", "plugin.rs.txt", "data.rs.txt", "style.rs.txt",
    ].map { "Templates/\($0)" }),

  checking.module("Verification", uses: ["LayoutEngine", "LayoutScene", "SceneFiles"]),
  checking.module("Chromium", uses: ["Basics", "Platform", "UserFiles"]),
  checking.module(
    "BrowserReferee", uses: ["Basics", "Chromium", "LayoutScene", "SceneFiles", "ScenePages", "Verification"]),
  checking.module(
    "PageImport",
    uses: [
      "Basics", "CSSSyntax", "Chromium", "FlexEngine", "JSONReading", "LayoutEngine", "LayoutScene",
      "SceneFiles",
    ]),
  checking.module(
    "EngineTesting", uses: ["Basics", "LayoutEngine", "SceneFiles", "Verification", "Workloads"]),
  checking.module("ConformanceSuite", uses: ["Basics", "LayoutEngine", "SceneFiles", "Workloads"]),

  measuring.module("Results", uses: ["Basics", "UserFiles"]),
  measuring.module(
    "WireProtocol",
    uses: [
      "Basics", "CSSProperties", "LayoutEngine", "LayoutScene", "Placement", "Platform", "PluginHost",
      "Results", "Verification",
    ]),
  measuring.module(
    "WorkerRuntime",
    uses: [
      "Basics", "LayoutEngine", "LayoutScene", "Placement", "Platform", "PluginHost", "Results",
      "Verification", "WireProtocol",
    ]),
  measuring.module(
    "Runner",
    uses: [
      "Basics", "CPlatform", "LayoutEngine", "LayoutScene", "Placement", "Platform", "Results", "SceneFiles",
      "Symbols", "Verification", "WireProtocol", "Workloads",
    ]),

  judging.module("Rankings", uses: ["Basics", "Results"]),
  gate.module("Verdicts", uses: ["Basics", "Results"]),
  gate.module(
    "GateRunner",
    uses: [
      "Basics", "Platform", "Results", "Runner", "Symbols", "Terminal", "TextFormatting", "Verdicts",
      "WireProtocol",
    ]),
  judging.module(
    "Hunting",
    uses: [
      "Basics", "CSSProperties", "CSSSyntax", "LayoutEngine", "LayoutScene", "Platform", "Results", "Runner",
      "SceneFiles", "ScenePages", "TextFormatting", "Verification", "WireProtocol", "Workloads",
    ]),
  judging.module("Scores", uses: ["Results"]),
  judging.module(
    "Scoring",
    uses: [
      "CSSSyntax", "LayoutEngine", "LayoutScene", "Platform", "Results", "Runner", "Scores", "Verification",
      "WireProtocol",
    ]),

  reports.module("Graphics", uses: ["Basics", "TextFormatting"]),
  reports.module("Summaries", uses: ["Basics", "Rankings", "Results", "TextFormatting"]),
  reports.module(
    "Charts", uses: ["Basics", "Graphics", "Rankings", "Results", "Summaries", "TextFormatting", "Verdicts"]),
  reports.module(
    "ReportPage", uses: ["Charts", "Graphics", "Rankings", "Results", "Summaries", "TextFormatting"]),
  reports.module(
    "Reporting",
    uses: [
      "Basics", "Charts", "Graphics", "Rankings", "ReportPage", "Results", "Summaries", "TextFormatting",
      "UserFiles",
    ]),
  reports.module(
    "Documents",
    uses: [
      "Basics", "Charts", "Graphics", "Reporting", "Results", "Summaries", "TextFormatting", "UserFiles",
    ]),
  reports.module("GateReports", uses: ["Reporting", "Results", "Summaries", "TextFormatting", "Verdicts"]),
  reports.module("ProfileReports", uses: ["Basics", "Graphics", "Results", "TextFormatting"]),
  reports.module("ScoreReports", uses: ["Scores", "TextFormatting"]),

  cli.module(
    "BenchCommands",
    uses: [
      "Basics", "BrowserReferee", "Charts", "ConformanceSuite", "Documents", "GateReports", "GateRunner",
      "Graphics", "Hunting", "JSONReading", "LayoutEngine", "LayoutScene", "PageImport", "Platform",
      "ProfileReports", "ReportPage", "Reporting", "Results", "Runner", "Scaffold", "SceneFiles",
      "ScenePages", "ScoreReports", "Scores", "Scoring", "Summaries", "Terminal", "TextFormatting",
      "UserFiles", "Verdicts", "Verification", "WireProtocol", "WorkerRuntime", "Workloads",
    ]),
  cli.executable(
    "layoutbench",
    uses: ["BenchCommands", "FlexEngine", "FloorEngine", "FlowEngine", "ManualEngine", "SnapshotEngine"]),
]

let tests: [Target] = [
  .helper(
    "TestSupport", uses: ["Basics", "LayoutEngine", "LayoutScene", "SceneFiles", "Verification", "Workloads"]),
  .helper("SampleResults", uses: ["Basics", "Results"]),
  .executable(
    "FirstReleaseClient",
    uses: [
      "BenchCommands", "FlexEngine", "FlowEngine", "LayoutEngine", "LayoutScene", "ManualEngine",
      "SnapshotEngine",
    ], packageAccess: false),
  .executable("FaultyBench", uses: ["BenchCommands", "FlexEngine", "LayoutEngine", "ManualEngine"]),
  .benchmark("EditBench", uses: ["FlexLibrary"]),
  .benchmark(
    "PublicAPIBench", uses: ["BenchCommands", "FlexEngine", "FlexLibrary", "FlowEngine", "LayoutEngine"]),
  support.tests("UserFilesTests", uses: ["Basics", "UserFiles"]),
  support.tests("SymbolsTests", uses: ["Symbols"]),
  support.tests("TextFormattingTests", uses: ["Basics", "TextFormatting"]),
  support.tests("PlatformTests", uses: ["Platform"]),

  libraries.tests("ManualLibraryTests", uses: ["ManualLibrary", "TestSupport"]),
  libraries.tests("FlowLibraryTests", uses: ["FlowLibrary", "TestSupport"]),
  libraries.tests("SnapshotLibraryTests", uses: ["Basics", "SnapshotLibrary", "TestSupport"]),
  libraries.tests(
    "FlexLibraryTests",
    uses: [
      "Basics", "BrowserReferee", "FlexEngine", "FlexLibrary", "LayoutEngine", "LayoutScene", "SceneFiles",
      "TestSupport", "Verification", "Workloads",
    ]),
  libraries.tests("CSSStyleTests", uses: ["CSSStyle"]),

  scenes.tests("LayoutSceneTests", uses: ["Basics", "LayoutScene"]),
  scenes.tests(
    "SceneFilesTests",
    uses: ["Basics", "LayoutScene", "SceneFiles", "ScenePages", "TestSupport", "Workloads"]),
  scenes.tests(
    "WorkloadsTests", uses: ["Basics", "LayoutEngine", "LayoutScene", "TestSupport", "Workloads"]),
  scenes.tests("PlacementTests", uses: ["Basics", "LayoutScene", "Placement"]),
  scenes.tests(
    "CSSSyntaxTests",
    uses: ["Basics", "CSSProperties", "CSSSyntax", "LayoutScene", "SceneFiles", "TestSupport", "Workloads"]),

  engines.tests("ManualEngineTests", uses: ["LayoutScene", "ManualEngine", "TestSupport"]),
  engines.tests(
    "FlowEngineTests",
    uses: ["Basics", "FlowEngine", "LayoutScene", "TestSupport", "Verification", "Workloads"]),
  engines.tests(
    "SnapshotEngineTests",
    uses: ["Basics", "LayoutScene", "SnapshotEngine", "TestSupport", "Verification", "Workloads"]),
  engines.tests(
    "FlexEngineTests",
    uses: [
      "Basics", "BrowserReferee", "FlexEngine", "LayoutEngine", "LayoutScene", "TestSupport", "Workloads",
    ]),
  engines.tests(
    "FloorEngineTests", uses: ["Basics", "FloorEngine", "LayoutEngine", "TestSupport", "Workloads"]),
  engines.tests(
    "EngineAbilityTests",
    uses: [
      "FlexEngine", "FlowEngine", "LayoutEngine", "ManualEngine", "PluginHost", "SnapshotEngine",
      "TestSupport",
    ]),
  engines.tests(
    "PluginHostTests",
    uses: [
      "Basics", "CLayoutPlugin", "CSSProperties", "FlexEngine", "LayoutEngine", "PluginHost", "Runner",
      "SceneFiles", "TestSupport", "Verification", "Workloads",
    ]),
  engines.tests(
    "ScaffoldTests", uses: ["Basics", "LayoutEngine", "PluginHost", "Scaffold", "TestSupport", "Workloads"]),
  engines.tests(
    "LayoutEngineTests",
    uses: [
      "Basics", "BrowserReferee", "FlexEngine", "LayoutEngine", "TestSupport", "Verification", "Workloads",
    ]),

  checking.tests(
    "VerificationTests",
    uses: ["Basics", "LayoutEngine", "LayoutScene", "TestSupport", "Verification", "Workloads"]),
  checking.tests(
    "BrowserRefereeTests",
    uses: [
      "Basics", "BrowserReferee", "Chromium", "LayoutScene", "SceneFiles", "TestSupport", "Verification",
      "Workloads",
    ]),
  checking.tests("EngineTestingTests", uses: ["EngineTesting", "FlowEngine", "ManualEngine"]),
  checking.tests(
    "ConformanceSuiteTests",
    uses: [
      "BrowserReferee", "ConformanceSuite", "LayoutScene", "SceneFiles", "TestSupport", "TextFormatting",
      "Verification",
    ]),
  checking.tests(
    "PageImportTests", uses: ["Chromium", "FlexEngine", "LayoutEngine", "PageImport", "TestSupport"]),

  measuring.tests("ResultsTests", uses: ["Basics", "Results", "SampleResults", "UserFiles"]),
  measuring.tests(
    "RunnerTests",
    uses: [
      "Basics", "LayoutEngine", "LayoutScene", "Platform", "Results", "Runner", "WireProtocol",
      "WorkerRuntime", "Workloads",
    ]),

  judging.tests("RankingsTests", uses: ["Basics", "Rankings", "Results", "SampleResults", "TestSupport"]),
  judging.tests("VerdictsTests", uses: ["Basics", "Results", "SampleResults", "Verdicts"]),
  judging.tests(
    "HuntingTests",
    uses: [
      "Basics", "CSSSyntax", "Hunting", "LayoutEngine", "LayoutScene", "ManualEngine", "Results",
      "Verification",
    ]),
  judging.tests("GateRunnerTests", uses: ["Basics", "GateRunner", "Symbols"]),

  reports.tests(
    "ReportingTests", uses: ["Basics", "Charts", "Reporting", "Results", "SampleResults", "Summaries"],
    excluding: ["Fixtures"]),
  reports.tests(
    "ChartsTests", uses: ["Basics", "Charts", "Graphics", "Results", "SampleResults", "Summaries"]),
  reports.tests(
    "DocumentsTests",
    uses: ["Basics", "Documents", "Results", "SampleResults", "Summaries", "TestSupport", "UserFiles"]),
  reports.tests("GateReportsTests", uses: ["Basics", "GateReports", "Results", "SampleResults", "Verdicts"]),
  reports.tests("GraphicsTests", uses: ["Basics", "Graphics"]),
  reports.tests(
    "ReportPageTests", uses: ["ReportPage", "Results", "SampleResults", "TestSupport", "UserFiles"]),
  reports.tests("ProfileReportsTests", uses: ["Basics", "ProfileReports", "Results"]),
  reports.tests("ScoreReportsTests", uses: ["Basics", "Results", "ScoreReports", "Scores"]),

  cli.tests(
    "BenchCommandsTests",
    uses: ["Basics", "BenchCommands", "ManualEngine", "Runner", "TestSupport", "Verdicts"]),
  cli.tests(
    "EndToEndTests",
    uses: ["Results", "SampleResults", "SceneFiles", "TestSupport", "UserFiles", "Verification"]),
  cli.tests("PackageTests", uses: ["TestSupport"]),
]

// CI runs the libraries' and adapters' tests again under a sanitizer, and sets this to build no other tests.
let selectedTests: [Target] = tests.filter { target in
  Context.environment["LAYOUTBENCH_ENGINE_TESTS_ONLY"] == nil || !target.isTest
    || ["LibraryTests", "EngineTests"].contains(where: target.name.hasSuffix)
}

let package: Package = Package(
  name: "LayoutBench",
  // The oldest Apple systems whose Swift runtime has what the code uses. Only Linux has been run.
  platforms: [.macOS(.v26), .iOS(.v26)],
  products: [
    "ManualLibrary", "FlowLibrary", "SnapshotLibrary", "FlexLibrary", "LayoutEngine", "ManualEngine",
    "FlowEngine",
    "SnapshotEngine", "FlexEngine", "CLayoutPlugin", "BenchCommands", "EngineTesting",
  ].map { .library(name: $0, targets: [$0]) } + [
    .executable(name: "layoutbench", targets: ["layoutbench"]),
    .plugin(name: "LayoutBenchCommand", targets: ["LayoutBenchCommand"]),
  ],
  targets: sources + selectedTests + [
    .plugin(
      name: "LayoutBenchCommand",
      capability: .command(
        intent: .custom(
          verb: "layoutbench", description: "Builds the layout benchmark in release and runs it")))
  ]
)

/// A folder of Sources, and the folder of the same name in Tests.
struct Folder {
  let path: String

  init(_ path: String) { self.path = path }

  func module(_ name: String, uses: [Target.Dependency] = [], embedding files: [String] = []) -> Target {
    .target(
      name: name, dependencies: uses, path: "Sources/\(path)/\(name)",
      resources: files.isEmpty ? nil : files.map { .embedInCode($0) })
  }

  /// A module that sees only the public API of other modules, exactly as an engine in another package does.
  func adapter(_ name: String, uses: [Target.Dependency]) -> Target {
    .target(name: name, dependencies: uses, path: "Sources/\(path)/\(name)", packageAccess: false)
  }

  func executable(_ name: String, uses: [Target.Dependency]) -> Target {
    .executableTarget(name: name, dependencies: uses, path: "Sources/\(path)/\(name)")
  }

  func tests(_ name: String, uses: [Target.Dependency] = [], excluding: [String] = []) -> Target {
    .testTarget(name: name, dependencies: uses, path: "Tests/\(path)/\(name)", exclude: excluding)
  }
}

extension Target {
  /// A module that only tests use.
  static func helper(_ name: String, uses: [Target.Dependency]) -> Target {
    .target(name: name, dependencies: uses, path: "Tests/Helpers/\(name)")
  }

  /// A program that only the tests need.
  static func executable(_ name: String, uses: [Target.Dependency], packageAccess: Bool = true) -> Target {
    .executableTarget(
      name: name, dependencies: uses, path: "Tests/Helpers/\(name)", packageAccess: packageAccess)
  }

  /// A program that measures the public API, and therefore sees nothing else.
  static func benchmark(_ name: String, uses: [Target.Dependency]) -> Target {
    .executableTarget(name: name, dependencies: uses, path: "Tests/Benchmarks/\(name)", packageAccess: false)
  }
}
