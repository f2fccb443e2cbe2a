// swift-tools-version: 6.2
import PackageDescription

// A target exists where users import it, or where the compiler must hold a rule: see docs/architecture.md. Each uses
// only targets that are listed before it. Names must be unique in a user's whole package graph, so every module that
// users do not import starts with "Bench".

let sources: [Target] = [
  .target(
    name: "LayoutGeometry", path: "Sources/Libraries/LayoutGeometry",
    // Rounding a `Float` calls the C maths library, which nothing else links in a program without Foundation.
    linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
  .library("CSSStyle", uses: ["LayoutGeometry"]),
  .library("ManualLibrary", uses: ["LayoutGeometry"]),
  .library("FlowLibrary", uses: ["LayoutGeometry"]),
  .library("SnapshotLibrary", uses: ["LayoutGeometry"]),
  .library("FlexLibrary", uses: ["CSSStyle", "LayoutGeometry"]),

  .target(
    name: "LayoutEngine", dependencies: ["CSSStyle", "LayoutGeometry"], path: "Sources/Engines/LayoutEngine"),
  .engine("ManualEngine", uses: ["LayoutEngine", "ManualLibrary"]),
  .engine("FlowEngine", uses: ["FlowLibrary", "LayoutEngine"]),
  .engine("SnapshotEngine", uses: ["LayoutEngine", "SnapshotLibrary"]),
  .engine("FlexEngine", uses: ["FlexLibrary", "LayoutEngine"]),
  .target(name: "BenchFloorEngine", dependencies: ["LayoutEngine"], path: "Sources/Engines/BenchFloorEngine"),
  .target(name: "CLayoutPlugin", path: "Sources/Engines/CLayoutPlugin"),

  .target(name: "BenchSupport"),
  .target(name: "BenchCData", exclude: ["Files"]),
  .target(name: "BenchCPlatform"),
  .systemLibrary(name: "BenchCJemalloc", pkgConfig: "jemalloc", providers: [.apt(["libjemalloc-dev"])]),
  .target(name: "BenchPlatform", dependencies: ["BenchCJemalloc", "BenchCPlatform", "BenchSupport"]),
  .target(name: "BenchScenes", dependencies: ["BenchSupport", "LayoutEngine"]),
  .target(name: "EngineTesting", dependencies: ["BenchScenes", "BenchSupport", "LayoutEngine"]),
  .target(name: "BenchResults", dependencies: ["BenchSupport"]),
  .target(
    name: "BenchReports", dependencies: ["BenchResults", "BenchSupport"],
    resources: [.embedInCode("ReportPage/page.js")]),
  .target(
    name: "BenchWorker",
    dependencies: [
      "BenchPlatform", "BenchResults", "BenchScenes", "BenchSupport", "CLayoutPlugin", "LayoutEngine",
    ]),
  .target(
    name: "BenchHarness",
    dependencies: [
      "BenchCData", "BenchCPlatform", "BenchPlatform", "BenchResults", "BenchScenes", "BenchSupport",
      "BenchWorker",
      "FlexEngine", "LayoutEngine",
    ],
    exclude: ["BrowserReferee/frames.js", "PageImport/Script", "PageRecording/recorder.js"]),
  .target(
    name: "BenchCommands",
    dependencies: [
      "BenchHarness", "BenchPlatform", "BenchReports", "BenchResults", "BenchScenes", "BenchSupport",
      "BenchWorker", "LayoutEngine",
    ],
    exclude: ["Scaffold/Templates", "Scaffold/AppTemplates"]),
  .executableTarget(
    name: "layoutbench",
    dependencies: [
      "BenchCommands", "BenchFloorEngine", "FlexEngine", "FlowEngine", "ManualEngine", "SnapshotEngine",
    ]),
]

let testPrograms: [Target] = [
  .target(
    name: "BenchTestSupport", dependencies: ["BenchResults", "BenchScenes", "BenchSupport", "LayoutEngine"],
    path: "Tests/Helpers/BenchTestSupport"),
  .executableTarget(
    name: "BenchFaults", dependencies: ["BenchCommands", "FlexEngine", "LayoutEngine", "ManualEngine"],
    path: "Tests/Helpers/BenchFaults"),
  .target(
    name: "BenchFeedCell",
    dependencies: ["FlexLibrary", "FlowLibrary", "LayoutGeometry", "ManualLibrary", "SnapshotLibrary"],
    path: "Tests/Benchmarks/BenchFeedCell", packageAccess: false),
  .executableTarget(
    name: "BenchFeed", dependencies: ["BenchCommands", "BenchFeedCell"], path: "Tests/Benchmarks/BenchFeed",
    exclude: ["Frames"], packageAccess: false),
  .benchmark("BenchCellTimes", uses: ["BenchFeedCell"]),
  .executableTarget(
    name: "BenchApp", dependencies: ["BenchCommands", "ManualEngine"], path: "Tests/Helpers/BenchApp",
    packageAccess: false),
  .benchmark("BenchOverhead", uses: ["BenchCommands"]),
  .benchmark("BenchEdits", uses: ["FlexLibrary"]),
  .benchmark(
    "BenchPublicAPI", uses: ["BenchCommands", "FlexEngine", "FlexLibrary", "FlowEngine", "LayoutEngine"]),
]

let engineTests: [Target] = [
  .testTarget(
    name: "LibraryTests",
    dependencies: [
      "BenchFeedCell", "BenchHarness", "BenchScenes", "BenchSupport", "BenchTestSupport", "CSSStyle",
      "FlexEngine",
      "FlexLibrary", "FlowLibrary", "LayoutEngine", "ManualLibrary", "SnapshotLibrary",
    ]),
  .testTarget(
    name: "EngineTests",
    dependencies: [
      "BenchFloorEngine", "BenchHarness", "BenchScenes", "BenchSupport", "BenchTestSupport", "BenchWorker",
      "EngineTesting", "FlexEngine", "FlowEngine", "LayoutEngine", "ManualEngine", "SnapshotEngine",
    ]),
]

let harnessTests: [Target] = [
  .testTarget(name: "BenchSupportTests", dependencies: ["BenchPlatform", "BenchSupport"]),
  .testTarget(
    name: "BenchScenesTests",
    dependencies: ["BenchScenes", "BenchSupport", "BenchTestSupport", "LayoutEngine"]),
  .testTarget(name: "BenchResultsTests", dependencies: ["BenchResults", "BenchSupport", "BenchTestSupport"]),
  .testTarget(
    name: "BenchReportsTests",
    dependencies: ["BenchReports", "BenchResults", "BenchSupport", "BenchTestSupport"]),
  .testTarget(
    name: "BenchHarnessTests",
    dependencies: [
      "BenchHarness", "BenchPlatform", "BenchResults", "BenchScenes", "BenchSupport", "BenchTestSupport",
      "BenchWorker", "CLayoutPlugin", "FlexEngine", "LayoutEngine", "ManualEngine",
    ]),
  .testTarget(
    name: "BenchCommandsTests",
    dependencies: [
      "BenchCommands", "BenchHarness", "BenchResults", "BenchScenes", "BenchSupport", "BenchTestSupport",
      "BenchWorker", "LayoutEngine", "ManualEngine",
    ]),
  .testTarget(name: "PackageTests", dependencies: ["BenchTestSupport"]),
]

// CI runs the libraries' and engines' tests again under a sanitizer, and sets this to build no other tests.
let tests: [Target] =
  engineTests + (Context.environment["LAYOUTBENCH_ENGINE_TESTS_ONLY"] == nil ? harnessTests : [])

let package: Package = Package(
  name: "LayoutBench",
  // What the four libraries need, as Tests/check-for-ios.sh shows. Only Linux has been run.
  platforms: [.macOS(.v12), .iOS(.v15)],
  products: [
    "ManualLibrary", "FlowLibrary", "SnapshotLibrary", "FlexLibrary", "LayoutEngine", "ManualEngine",
    "FlowEngine", "SnapshotEngine", "FlexEngine", "CLayoutPlugin", "BenchCommands", "EngineTesting",
  ].map { .library(name: $0, targets: [$0]) } + [
    .executable(name: "layoutbench", targets: ["layoutbench"]),
    .plugin(name: "LayoutBenchCommand", targets: ["LayoutBenchCommand"]),
  ],
  targets: sources + testPrograms + tests + [
    .plugin(
      name: "LayoutBenchCommand",
      capability: .command(
        intent: .custom(
          verb: "layoutbench", description: "Builds the layout benchmark in release and runs it")))
  ]
)

extension Target {
  static func library(_ name: String, uses: [Dependency]) -> Target {
    .target(name: name, dependencies: uses, path: "Sources/Libraries/\(name)")
  }

  /// A built-in engine. It sees only the public API of other modules, exactly as one in another package does.
  static func engine(_ name: String, uses: [Dependency]) -> Target {
    .target(name: name, dependencies: uses, path: "Sources/Engines/\(name)", packageAccess: false)
  }

  /// A program that measures the public API, and therefore sees nothing else.
  static func benchmark(_ name: String, uses: [Dependency]) -> Target {
    .executableTarget(name: name, dependencies: uses, path: "Tests/Benchmarks/\(name)", packageAccess: false)
  }
}
