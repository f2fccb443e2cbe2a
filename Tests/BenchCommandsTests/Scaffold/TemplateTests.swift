import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchCommands
@testable import BenchWorker

@Suite struct TemplateTests {
  private let plugin: Template

  init() throws { plugin = Template.plugin(named: try EngineName("mine")) }

  @Test func theEmbeddedHeaderIsTheRealOne() throws {
    let real = packageRoot.appendingPathComponent(
      "Sources/Engines/CLayoutPlugin/include/layoutbench_plugin.h")
    #expect(plugin.files["layoutbench_plugin.h"] == (try String(contentsOf: real, encoding: .utf8)))
  }

  @Test func theCEngineIsRightOnAllThatItClaims() throws {
    let engine = try TestPlugin.withDirectory { directory in
      try plugin.write(to: directory.path)
      try TestPlugin.run(
        ["clang", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "engine.c", "-lm", "-o", "mine.so"],
        in: directory)
      return try Plugin.load(path: directory.appendingPathComponent("mine.so").path).engines[0]
    }
    var trees = RandomTrees(containers: [.row, .column])
    trees.usesAspect = false
    var scripts = RandomScripts(makeCell: trees.cell(using:))
    scripts.usesViewportHeight = false
    var random = SeededRandom(seed: 1)
    #expect(engine.info.name == "mine")
    for _ in 0..<60 { #expect(Conformance.fault(of: engine, on: scripts.script(using: &random)) == nil) }
  }

  @Test func nothingIsWrittenWhereAFileExists() throws {
    try TestPlugin.withDirectory { directory in
      let own = directory.appendingPathComponent("engine.c")
      try Data("mine".utf8).write(to: own)
      #expect(throws: UserError.self) { try plugin.write(to: directory.path) }
      #expect(try FileManager.default.contentsOfDirectory(atPath: directory.path) == ["engine.c"])
      #expect(try String(contentsOf: own, encoding: .utf8) == "mine")
    }
  }

  @Test(arguments: ["", "a b", "a\"b", "-a", "a,b", "$(x)", "é", "a\n"])
  func aNameThatWouldNeedQuotingIsRefused(name: String) {
    #expect(throws: UserError.self) { try EngineName(name) }
  }

  @Test func anAddressStaysTextInTheManifest() throws {
    let repository = try PackageSource(
      url: #"git@example.com:a"\(b)@NAME@/Layout.git"#, revision: nil, searching: [])
    let manifest = try #require(
      Template.package(named: EngineName("mine"), dependingOn: repository).files["Package.swift"])
    #expect(manifest.contains(#"url: "git@example.com:a\"\\(b)@NAME@/Layout.git", revision: "main""#))
    #expect(manifest.contains(#"package: "Layout")"#))
  }

  @Test func theDefaultAddressIsTheCheckoutsOriginOrPath() throws {
    try TestPlugin.withDirectory { directory in
      func found() throws -> PackageSource {
        try PackageSource(url: nil, revision: nil, searching: [directory.path])
      }
      func git(_ arguments: String...) throws -> String {
        try TestPlugin.run(
          ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"] + arguments, in: directory)
      }
      _ = try (git("init"), git("commit", "--allow-empty", "--no-gpg-sign", "-m", "Start"))
      #expect(throws: UserError.self, "some other repository", performing: found)
      try plugin.write(to: directory.path + "/Sources/Engines/CLayoutPlugin/include")
      #expect(try found().url == directory.resolvingSymlinksInPath().path)
      #expect(try found().revision + "\n" == git("rev-parse", "HEAD"))
      _ = try git("remote", "add", "origin", "https://login:token@example.com/layoutbench.git")
      #expect(try [found().url, found().revision] == ["https://example.com/layoutbench.git", "main"])
    }
  }
}
