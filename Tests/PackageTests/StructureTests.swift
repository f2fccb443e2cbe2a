import BenchTestSupport
import Foundation
import Testing

/// Holds the rules of docs/architecture.md that the compiler does not.
@Suite struct StructureTests {
  private struct Manifest: Decodable {
    struct Target: Decodable {
      struct Dependency: Decodable { let byName: [String?] }

      let name: String
      let type: String
      let path: String?
      let dependencies: [Dependency]
      let packageAccess: Bool

      var uses: [String] { dependencies.compactMap { $0.byName[0] } }
      var folder: String {
        path ?? "\(["test": "Tests", "plugin": "Plugins"][type] ?? "Sources")/\(name)"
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
    let folder = packageRoot.appendingPathComponent(target.folder).path
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }
    return try Set(
      files.flatMap { try String(contentsOfFile: "\(folder)/\($0)", encoding: .utf8).split(separator: "\n") }
        .filter { $0.hasPrefix("import ") || $0.hasPrefix("@") && $0.contains(" import ") }
        .map { String($0.split(separator: " ").last!) })
  }

  /// The build refuses an import that no dependency leads to. This also refuses one that only an indirect one does.
  @Test func eachTargetDeclaresExactlyWhatItImports() throws {
    for target in targets {
      #expect(try imports(of: target).intersection(targets.map(\.name)) == Set(target.uses), "\(target.name)")
    }
  }

  @Test func aTargetUsesOnlyThoseBeforeIt() {
    var earlier: Set<String> = []
    for target in targets {
      #expect(earlier.isSuperset(of: target.uses), "\(target.name)")
      earlier.insert(target.name)
    }
  }

  @Test func theLibrariesKnowNothingOfScenesOrOfEachOther() throws {
    let libraries = targets.filter { $0.folder.hasPrefix("Sources/Libraries/") }
    #expect(libraries.count == 6)
    for target in libraries {
      #expect(Set(target.uses).isSubset(of: ["LayoutGeometry", "CSSStyle"]), "\(target.name)")
    }
  }

  @Test(arguments: ["ManualEngine", "FlowEngine", "SnapshotEngine", "FlexEngine"])
  func seesOnlyPublicAPI(name: String) {
    #expect(targets.first { $0.name == name }?.packageAccess == false)
  }

  @Test func scenesResultsAndReportsStartNoProcessAndNeedNothingOfLinux() throws {
    var pending = ["BenchScenes", "BenchResults", "BenchReports", "EngineTesting"]
    while let name = pending.popLast() {
      let target = try #require(targets.first { $0.name == name })
      #expect(try imports(of: target).isDisjoint(with: ["Glibc", "BenchPlatform"]), "\(name)")
      pending += target.uses
    }
  }

  /// A module's name must be unique in the whole graph of a package that depends on this one.
  @Test func aModuleThatUsersDoNotImportStartsWithBench() throws {
    let imported = try Self.manifest.get().products.map(\.name) + ["LayoutGeometry", "CSSStyle"]
    let others = targets.filter { $0.type != "test" }.map(\.name).filter { !imported.contains($0) }
    #expect(others.filter { !$0.hasPrefix("Bench") } == [])
  }
}
