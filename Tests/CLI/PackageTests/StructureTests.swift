import Foundation
import TestSupport
import Testing

/// Holds the rules of docs/architecture.md that the compiler does not.
@Suite struct StructureTests {
  private struct Manifest: Decodable {
    struct Target: Decodable {
      struct Dependency: Decodable { let byName: [String?] }

      let name: String
      let path: String?
      let dependencies: [Dependency]
      let packageAccess: Bool

      var uses: [String] { dependencies.compactMap { $0.byName[0] } }
      var folder: String? {
        path?.hasPrefix("Sources/") == true ? path?.components(separatedBy: "/")[1] : nil
      }
    }

    struct Product: Decodable { let name: String }

    let targets: [Target]
    let products: [Product]
  }

  private static let manifest = Result {
    try TestPlugin.withDirectory { scratch in
      // A build folder of its own, because the running tests hold the lock on the package's.
      let json = try TestPlugin.run(["swift", "package", "--scratch-path", scratch.path, "dump-package"])
      return try JSONDecoder().decode(Manifest.self, from: Data(json.drop { $0 != "{" }.utf8))
    }
  }

  private let targets: [Manifest.Target]

  init() throws { targets = try Self.manifest.get().targets }

  private func imports(of target: Manifest.Target) throws -> Set<String> {
    guard let folder = target.path.map({ packageRoot.appendingPathComponent($0).path }) else { return [] }
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }
    return try Set(
      files.flatMap { try String(contentsOfFile: "\(folder)/\($0)", encoding: .utf8).split(separator: "\n") }
        .filter { $0.hasPrefix("import ") || $0.hasPrefix("@") && $0.contains(" import ") }
        .map { String($0.split(separator: " ").last!) })
  }

  /// The build refuses an import that no dependency leads to. This also refuses one that only an indirect one does.
  @Test func eachTargetDeclaresExactlyWhatItImports() throws {
    for target in targets where target.path != nil {
      #expect(try imports(of: target).intersection(targets.map(\.name)) == Set(target.uses), "\(target.name)")
    }
  }

  @Test func dependenciesFollowTheOrderOfTheFolders() {
    var earlier: Set<String> = []
    for target in targets where target.folder != nil {
      #expect(earlier.isSuperset(of: target.uses), "\(target.name)")
      earlier.insert(target.name)
    }
    let folders = targets.compactMap(\.folder).reduce(into: [String]()) { if $0.last != $1 { $0.append($1) } }
    #expect(
      folders == [
        "Support", "Libraries", "Scenes", "Engines", "Checking", "Measuring", "Judging", "Reports", "CLI",
      ])
  }

  @Test func theLibrariesKnowNothingOfScenesOrOfEachOther() {
    for target in targets where target.folder == "Libraries" {
      #expect(Set(target.uses).isSubset(of: ["LayoutGeometry", "CSSStyle"]), "\(target.name)")
    }
  }

  @Test(arguments: ["ManualEngine", "FlowEngine", "SnapshotEngine", "FlexEngine", "FirstReleaseClient"])
  func seesOnlyPublicAPI(name: String) {
    #expect(targets.first { $0.name == name }?.packageAccess == false)
  }

  @Test func librariesScenesAndReportsNeedNothingOfLinux() throws {
    var pending = targets.filter { ["Libraries", "Scenes", "Reports"].contains($0.folder) }
    var seen: Set<String> = []
    while let target = pending.popLast() {
      guard seen.insert(target.name).inserted else { continue }
      #expect(
        try imports(of: target).isDisjoint(with: ["Glibc", "CPlatform", "CJemalloc"]), "\(target.name)")
      pending += targets.filter { target.uses.contains($0.name) }
    }
  }

  @Test func everyNameOfTheFirstReleaseRemains() throws {
    let products: Set = [
      "layoutbench", "BenchCommands", "CLayoutPlugin", "LayoutBenchCommand", "LayoutEngine", "ManualEngine",
      "FlowEngine", "SnapshotEngine", "FlexEngine",
    ]
    #expect(products.isSubset(of: try Self.manifest.get().products.map(\.name)))
    let modules = products.union([
      "LayoutScene", "FloorEngine", "Workloads", "BrowserReferee", "Placement", "Verification", "PluginHost",
      "Scaffold", "Results", "Verdicts", "Reporting", "CJemalloc", "CPlatform", "Runner", "Hunting",
    ])
    #expect(modules.isSubset(of: targets.map(\.name)))
  }
}
