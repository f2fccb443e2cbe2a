import BenchResults
import BenchTestSupport
import Foundation
import Testing

/// `gate --build` and `bisect`, on the kinds of repository that projects have.
@Suite struct PluginRepositoryTests {
  let project: PluginProject
  let build: [String]

  init() throws {
    project = try PluginProject()
    build = [
      "--build", project.buildCommand, "--plugin", "engine.so", "--threshold", "400%", "--no-instructions",
    ]
  }

  /// The head leaks, so the code is 2 only if both sides were built from the right files.
  func expectLeakIsFound(against ref: String, in folder: String = "project") throws {
    let state = try project.state(of: folder)
    let outcome = try project.run(["gate", "--base", ref] + build, in: folder)
    #expect(outcome.code == 2 && outcome.output.contains("Bytes leaked"), "\(outcome.errors)")
    #expect(try project.state(of: folder) == state)
  }

  @Test(arguments: ["sha1", "sha256"]) func bothSidesAreBuiltByOneCommand(format: String) throws {
    try project.git("init", "--quiet", "--object-format=\(format)")
    try project.write(onLayout: "does not compile")
    try project.commit()
    try project.write()
    try project.commit()
    try project.write(onLayout: PluginProject.leaking)
    try expectLeakIsFound(against: "HEAD")
    let broken = try project.run(["gate", "--base", "HEAD~1"] + build)
    #expect(broken.code == 5 && broken.errors.contains("does not build"))
  }

  @Test func aCommandThatMakesNoPluginIsAnError() throws {
    try project.git("init", "--quiet")
    try project.write()
    try project.commit()
    let absent = try project.run(["gate", "--base", "HEAD"] + build + ["--build", "true"])
    #expect(absent.code == 1 && absent.errors.contains("did not make engine.so"))
    #expect(try project.run(["gate", "--base", "HEAD"] + build).code == 0)
    // The library of the gate before must not be used again.
    let idle = try project.run(["gate", "--base", "HEAD"] + build + ["--build", "true"])
    #expect(idle.code == 5 && idle.errors.contains("did not make engine.so"))
    #expect(try project.run(["gate", "--base", "HEAD"] + build + ["--build", "false"]).code == 1)
    #expect(try project.run(["gate", "--base", "HEAD", "--build", "true"]).errors.contains("needs --plugin"))
  }

  /// Cargo, for one, reads its settings from every folder above the one that it builds.
  @Test func theBaseDoesNotSeeTheWorkingTreeAboveIt() throws {
    try project.git("init", "--quiet")
    try project.write(onLayout: "EXTRA")
    try project.commit()
    try project.bench.write("project/settings", "#define EXTRA \(PluginProject.leaking)")
    let command =
      #"s=-DEXTRA=; d=$PWD; while [ -n "$d" ]; do [ -f "$d/settings" ] && s="-include$d/settings"; d=${d%/*}; done; "#
      + project.buildCommand + #" "$s""#
    let outcome = try project.run(["gate", "--base", "HEAD"] + build + ["--build", command])
    #expect(outcome.code == 2 && outcome.output.contains("Bytes leaked"), "\(outcome.errors)")
    #expect(try FileManager.default.contentsOfDirectory(atPath: project.bench.path("tmp")) == [])
  }

  @Test func aBaseThatWouldRunTheHeadsCodeIsRefused() throws {
    let bench = project.bench
    try project.git("init", "--quiet")
    try project.write(onLayout: "core()", functions: "void core(void);")
    try bench.write("project/core.c", "void core(void) {}")
    try project.commit()
    bench.environment["LD_LIBRARY_PATH"] = bench.path("project")
    let command = "clang -shared -fPIC core.c -o libcore.so && \(project.buildCommand) -L. -lcore"
    let shared = try project.run(["gate", "--base", "HEAD"] + build + ["--build", command])
    #expect(
      shared.code == 5 && shared.errors.contains("libcore.so from the working tree"), "\(shared.errors)")

    let link = "[ -e engine.so ] || ln -s '\(bench.path("project/engine.so"))' ."
    let same = try project.run(["gate", "--base", "HEAD"] + build + ["--build", link])
    #expect(same.code == 5 && same.errors.contains("the same file"), "\(same.errors)")
  }

  /// The command keeps its object outside the repository, and compiles only when the source is newer.
  @Test func aBuildFolderOutsideTheRepositoryHidesNothing() throws {
    try project.git("init", "--quiet")
    for statement in ["", PluginProject.leaking] {
      try project.write(onLayout: statement)
      try project.commit()
    }
    let kept = "'\(project.bench.path("kept.so"))'"
    let command =
      "[ \(kept) -nt engine.c ] || { \(project.buildCommand) && cp engine.so \(kept); }; cp \(kept) engine.so"
    for _ in 0..<2 {
      #expect(try project.run(["gate", "--base", "HEAD~1"] + build + ["--build", command]).code == 2)
    }
  }

  @Test func aKilledGateLeavesNoBuildAndNoFolder() throws {
    let bench = project.bench
    try project.git("init", "--quiet")
    try project.write()
    try project.commit()
    let waiting = "[ -e engine.so ] || { echo $$ > '\(bench.path("shell"))'; sleep 60; }"
    try TestPlugin.run(
      ["sh", "-c", project.buildCommand], in: bench.folder.appendingPathComponent("project"))
    let gate = try bench.start(
      [
        "-C", "project", Bench.layoutbench, "gate", "--base", "HEAD", "--plugin", "engine.so", "--build",
        waiting,
      ]
        + project.selection, executable: "env")
    while gate.isRunning, (try? bench.read("shell"))?.hasSuffix("\n") != true { usleep(20_000) }
    let status = "/proc/\(try bench.read("shell").dropLast())/cmdline"
    kill(gate.processIdentifier, SIGKILL)
    func leftovers() throws -> [String] {
      try FileManager.default.contentsOfDirectory(atPath: bench.path("tmp"))
        + [try? String(contentsOfFile: status, encoding: .utf8)].compactMap(\.self).filter { !$0.isEmpty }
    }
    for _ in 0..<1000 where try !leftovers().isEmpty { usleep(20_000) }
    let left = try leftovers()
    #expect(left == [])
  }

  /// `script` gives the gate a terminal, on which a password prompt would wait for ever.
  @Test func aBuildCannotReachTheTerminal() throws {
    try project.git("init", "--quiet")
    try project.write()
    try project.commit()
    let words = ["gate", "--base", "HEAD", "--plugin", "engine.so", "--build", "read -r _ </dev/tty"]
    let line = ([Bench.layoutbench] + words).map { "'\($0)'" }.joined(separator: " ")
    let outcome = try project.bench.run(
      ["-C", "project", "timeout", "60", "script", "--quiet", "--return", "--command", line, "/dev/null"],
      executable: "env")
    #expect(outcome.code == 1 && outcome.output.contains("the head does not build"), "\(outcome)")
  }

  @Test func aTrendFollowsTheAncestryOfCommitsOfOneSecond() throws {
    project.bench.environment["GIT_COMMITTER_DATE"] = "2026-03-01T10:00:00Z"
    try project.git("init", "--quiet")
    let commits = try (0..<3).map { _ in try project.commit() }
    let runs = try commits.reversed().map { commit in
      try project.git("checkout", "--quiet", commit)
      _ = try project.run([
        "run", "--engine", "manual", "--threads", "1", "--budget", "0.01", "--output", "../run.json",
      ])
      return try ResultsFile.read(path: project.bench.path("run.json"))
    }
    #expect(zip(commits, runs.inOrderOfCommits).allSatisfy { $0.hasPrefix($1.environment.commit ?? "none") })
  }

  @Test(arguments: ["--filter=blob:none", "--filter=tree:0", "--depth=2"])
  func aCloneThatLacksObjectsServes(option: String) throws {
    try project.git("init", "--quiet")
    try project.git("config", "uploadpack.allowFilter", "true")
    for statement in ["", "(void)0", PluginProject.leaking] {
      try project.write(onLayout: statement)
      try project.commit()
    }
    let url = project.bench.folder.appendingPathComponent("project").absoluteString
    try project.git("clone", "--quiet", option, url, "clone", in: ".")
    try expectLeakIsFound(against: "HEAD~1", in: "clone")
  }

  @Test(arguments: [true, false]) func aSubmoduleWithARelativeURLServes(isInHead: Bool) throws {
    let bench = project.bench
    try project.git("init", "--quiet", "library", in: ".")
    try bench.write("library/work.h", "static void work(void) {}")
    try project.commit(in: "library")
    try project.git("init", "--quiet")
    try project.git("submodule", "--quiet", "add", "../library", "library")
    try project.write(onLayout: "work()", functions: #"#include "library/work.h""#)
    try project.commit()
    if isInHead {
      try bench.write("project/library/work.h", "static void work(void) { \(PluginProject.leaking); }")
      try project.commit(in: "project/library")
    } else {
      // The base's submodule has to be fetched, which git allows from a local path only when told to.
      bench.environment["GIT_ALLOW_PROTOCOL"] = "file"
      try project.git("rm", "--quiet", "library")
      try project.write(onLayout: PluginProject.leaking)
    }
    try project.commit()
    try expectLeakIsFound(against: "HEAD~1")
  }

  /// Commits 1 to 8, of which `firstBad` and all later have `statement` and `broken` does not build.
  func bisect(_ statement: String, firstBad: Int, broken: Int, _ words: String...) throws -> (
    Bench.Outcome, commits: [String]
  ) {
    try project.git("init", "--quiet")
    let commits = try (0...8).map { number in
      try project.write(onLayout: number == broken ? "does not compile" : number >= firstBad ? statement : "")
      return try project.commit()
    }
    try project.write(onLayout: "unsaved work")
    let state = try project.state()
    let outcome = try project.run(
      ["bisect", commits[0], "HEAD", "--output", project.bench.path("found.json")] + build + words)
    #expect(
      try project.state() == state
        && !FileManager.default.fileExists(atPath: project.bench.path("project/engine.so")))
    return (outcome, commits)
  }

  @Test(arguments: [
    (PluginProject.leaking, "Following allocations"), (PluginProject.spinning, "Following time"),
    ("width += 1", "fails at the bad commit"),
  ])
  func bisectFindsTheCommitPastOneThatDoesNotBuild(statement: String, followed: String) throws {
    let (outcome, commits) = try bisect(statement, firstBad: 7, broken: 4)
    #expect(outcome.code == 0 && outcome.output.contains(followed), "\(outcome.output) \(outcome.errors)")
    #expect(
      outcome.output.contains("The first bad commit is \(commits[7])") && outcome.output.contains("skipped"))
    let report = try JSONSerialization.jsonObject(with: Data(project.bench.read("found.json").utf8))
    #expect((report as? [String: Any])?["commit"] as? String == commits[7])
  }

  @Test func bisectBuildsEachCommitFromNothing() throws {
    let likeMake = "[ -e built ] || cp engine.c built; cp built engine.c; \(project.buildCommand)"
    let (outcome, commits) = try bisect(PluginProject.leaking, firstBad: 6, broken: 9, "--build", likeMake)
    #expect(outcome.output.contains("The first bad commit is \(commits[6])"), "\(outcome.output)")
  }

  @Test func bisectBlamesNoCommitForAFailureThatTheGoodOneHas() throws {
    let (outcome, _) = try bisect("width += 1", firstBad: 0, broken: 9)
    #expect(outcome.code == 5 && outcome.errors.contains("Both commits fail on stack"), "\(outcome.output)")
  }

  @Test func bisectListsEveryCommitThatASkipHides() throws {
    let (outcome, commits) = try bisect(PluginProject.leaking, firstBad: 4, broken: 4)
    #expect(outcome.code == 7 && commits.indices.filter { outcome.output.contains(commits[$0]) } == [4, 5])
  }

  @Test func bisectNeedsARegressionAndTheGoodCommitFirst() throws {
    let (outcome, commits) = try bisect("", firstBad: 9, broken: 9)
    #expect(outcome.code == 5 && outcome.errors.contains("No case regressed"))
    let reversed = try project.run(["bisect", "HEAD", commits[0]] + build)
    #expect(reversed.code == 1 && reversed.errors.contains("does not come before"))
  }
}
