// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "LayoutBench",
  products: [
    .executable(name: "layoutbench", targets: ["layoutbench"]),
    .library(name: "BenchCommands", targets: ["BenchCommands"]),
    .library(name: "ManualEngine", targets: ["ManualEngine"]),
    .library(name: "FlowEngine", targets: ["FlowEngine"]),
    .library(name: "CLayoutPlugin", targets: ["CLayoutPlugin"]),
    .plugin(name: "LayoutBenchCommand", targets: ["LayoutBenchCommand"]),
    .library(name: "SnapshotEngine", targets: ["SnapshotEngine"]),
    .library(name: "LayoutEngine", targets: ["LayoutEngine"]),
    .library(name: "FlexEngine", targets: ["FlexEngine"]),
  ],
  targets: [
    // The scene and the protocol
    .target(name: "LayoutScene"),
    .target(name: "LayoutEngine", dependencies: ["LayoutScene"]),
    .testTarget(name: "LayoutSceneTests", dependencies: ["LayoutScene"]),

    // The manual engine
    .target(name: "ManualEngine", dependencies: ["LayoutEngine"]),
    .testTarget(name: "ManualEngineTests", dependencies: ["ManualEngine", "TestSupport"]),

    // The flow engine
    .target(name: "FlowEngine", dependencies: ["LayoutEngine"]),
    .testTarget(name: "FlowEngineTests", dependencies: ["FlowEngine", "TestSupport"]),

    // The snapshot engine
    .target(name: "SnapshotEngine", dependencies: ["LayoutEngine"]),
    .testTarget(name: "SnapshotEngineTests", dependencies: ["SnapshotEngine", "TestSupport"]),
    .target(name: "FloorEngine", dependencies: ["LayoutEngine"]),
    .testTarget(name: "FloorEngineTests", dependencies: ["FloorEngine", "TestSupport"]),

    // The flex engine
    .target(name: "FlexEngine", dependencies: ["LayoutEngine"]),
    .testTarget(name: "FlexEngineTests", dependencies: ["BrowserReferee", "FlexEngine", "TestSupport"]),

    // Workloads
    .target(name: "Workloads", dependencies: ["LayoutScene"]),
    .testTarget(name: "WorkloadsTests", dependencies: ["TestSupport"]),
    .target(name: "BrowserReferee", dependencies: ["Verification", "Workloads"]),
    .testTarget(name: "BrowserRefereeTests", dependencies: ["BrowserReferee", "TestSupport"]),

    // Sectioned feeds
    .target(name: "Placement", dependencies: ["LayoutScene"]),
    .testTarget(name: "PlacementTests", dependencies: ["Placement"]),
    .testTarget(
      name: "FeedTests",
      dependencies: ["FlexEngine", "FlowEngine", "ManualEngine", "Runner", "SnapshotEngine", "TestSupport"]),

    // Checking frames
    .target(name: "Verification", dependencies: ["LayoutEngine"]),
    .target(name: "TestSupport", dependencies: ["Verification", "Workloads"], path: "Tests/TestSupport"),
    .testTarget(name: "VerificationTests", dependencies: ["TestSupport"]),

    // Plugins
    .target(name: "CLayoutPlugin"),
    .target(name: "PluginHost", dependencies: ["CLayoutPlugin", "LayoutEngine"]),
    .target(
      name: "Scaffold", dependencies: ["Runner"],
      resources: [
        "layoutbench_plugin.h", "engine.c.txt", "Makefile.txt", "Package.swift.txt", "main.swift.txt",
        "StackEngine.swift.txt", "Box.swift.txt",
      ].map { .embedInCode("Templates/\($0)") }),
    .plugin(
      name: "LayoutBenchCommand",
      capability: .command(
        intent: .custom(
          verb: "layoutbench", description: "Builds the layout benchmark in release and runs it"))),
    .testTarget(name: "PluginHostTests", dependencies: ["PluginHost", "FlexEngine", "TestSupport"]),
    .testTarget(name: "ScaffoldTests", dependencies: ["Scaffold", "PluginHost", "TestSupport"]),

    // Results
    .target(name: "Results", dependencies: ["LayoutScene"]),
    .target(name: "SampleResults", dependencies: ["Results"], path: "Tests/SampleResults"),
    .testTarget(name: "ResultsTests", dependencies: ["SampleResults"]),

    // The gate's verdicts
    .target(name: "Verdicts", dependencies: ["Results"]),
    .testTarget(name: "VerdictsTests", dependencies: ["SampleResults", "Verdicts"]),

    // Reports
    .target(name: "Reporting", dependencies: ["Results", "Verdicts"]),
    .testTarget(
      name: "ReportingTests", dependencies: ["Reporting", "SampleResults", "TestSupport"],
      exclude: ["Fixtures"]),

    // Running
    .systemLibrary(name: "CJemalloc", pkgConfig: "jemalloc", providers: [.apt(["libjemalloc-dev"])]),
    .target(name: "CPlatform"),
    .target(
      name: "Runner",
      dependencies: [
        "CJemalloc", "CPlatform", "Placement", "PluginHost", "Results", "Verification", "Workloads",
      ]),
    .testTarget(name: "RunnerTests", dependencies: ["Runner"]),
    .target(name: "Hunting", dependencies: ["Reporting", "Runner"]),
    .testTarget(name: "HuntingTests", dependencies: ["Hunting", "ManualEngine", "TestSupport"]),

    // The command line
    .target(
      name: "BenchCommands", dependencies: ["BrowserReferee", "Hunting", "Reporting", "Runner", "Scaffold"]),
    .executableTarget(
      name: "layoutbench",
      dependencies: [
        "BenchCommands", "FlexEngine", "FloorEngine", "FlowEngine", "ManualEngine", "SnapshotEngine",
      ]),
    .executableTarget(
      name: "FaultyBench", dependencies: ["BenchCommands", "FlexEngine", "ManualEngine"],
      path: "Tests/FaultyBench"),
    .testTarget(name: "BenchCommandsTests", dependencies: ["BenchCommands", "ManualEngine"]),
    .testTarget(name: "EndToEndTests", dependencies: ["Results", "SampleResults", "TestSupport"]),
  ]
)
