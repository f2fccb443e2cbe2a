import BenchTestSupport
import Foundation
import Testing

/// The scratch package builds in seconds: its product notes which commit it is, and becomes the real executable.
@Suite(.enabled(if: runsSlowTests)) struct GitBaseTests {
  let bench: Bench

  init() throws {
    bench = try Bench()
    try write(
      "Word/Package.swift",
      manifest(
        "Word", #"products: [.library(name: "Word", targets: ["Word"])], targets: [.target(name: "Word")]"#))
    try write("Word/Sources/Word/include/word.h", "const char *word(void);")
    try write("Word/Sources/Word/word.c", #"const char *word(void) { return "neighbour"; }"#)
    try write(
      "app/Bench/Package.swift",
      manifest(
        "Bench",
        #"dependencies: [.package(path: "../../Word")], targets: [.executableTarget(name: "layoutbench", dependencies: ["Word"])]"#
      ))
    try write("app/.gitignore", ".build\n")
    try git("init", "--quiet")
  }

  func manifest(_ name: String, _ body: String) -> String {
    "// swift-tools-version: 6.0\nimport PackageDescription\nlet package = Package(name: \"\(name)\", \(body))\n"
  }

  func write(_ name: String, _ text: String) throws {
    try FileManager.default.createDirectory(
      at: bench.folder.appendingPathComponent(name).deletingLastPathComponent(),
      withIntermediateDirectories: true)
    try bench.write(name, text)
  }

  @discardableResult
  func git(_ words: String...) throws -> String { try bench.git(words, in: "app") }

  func commit(_ expression: String) throws {
    try write(
      "app/Bench/Sources/layoutbench/main.c",
      """
      #include <stdio.h>
      #include <unistd.h>
      #include "word.h"
      int main(int count, char **words) {
        FILE *file = fopen("\(bench.path("ran"))", "w");
        fprintf(file, "%s %s", \(expression), word());
        fclose(file);
        return execv("\(Bench.layoutbench)", words);
      }
      """)
    try git("add", "--all")
    try git("commit", "--quiet", "--message", "change")
  }

  /// With the variables that git gives a hook.
  func gate(_ ref: String) throws -> Bench.Outcome {
    try bench.run(
      [
        "-C", "app/Bench", "GIT_DIR=\(bench.path("app/.git"))",
        "GIT_INDEX_FILE=\(bench.path("app/.git/index"))",
        Bench.layoutbench, "gate", "--base", ref, "--allow-debug", "--engine", "manual", "--scene", "chat",
        "--cells", "2",
        "--threshold", "400%",
      ], executable: "env")
  }

  @Test func aRefIsBuiltApartFromTheWorkingTree() throws {
    for expression in ["does not compile", "\"first\"", "\"second\""] { try commit(expression) }
    try write("app/Bench/Sources/layoutbench/main.c", "unsaved work")
    let state = try git("status", "--porcelain=v2", "--branch") + git("show-ref")

    let first = try gate("HEAD~1")
    #expect(first.code == 0 && first.output.contains("1 unchanged"), "\(first.errors)")
    #expect(try bench.read("ran") == "first neighbour")
    #expect(try gate("HEAD").code == 0 && bench.read("ran") == "second neighbour")
    let broken = try gate("HEAD~2")
    #expect(broken.code == 5 && broken.errors.contains("does not build"))
    let unknown = try gate("no-such-branch")
    #expect(unknown.code == 5 && unknown.errors.contains("neither a file nor a commit"))

    #expect(try git("status", "--porcelain=v2", "--branch") + git("show-ref") == state)
    #expect(try bench.read("app/Bench/Sources/layoutbench/main.c") == "unsaved work")
  }
}
