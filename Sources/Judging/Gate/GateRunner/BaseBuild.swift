import Foundation
import Platform
import Terminal

/// This executable's product as it was at a git ref, built in a folder under the package's `.build`.
///
/// The folder has a repository of its own, so the user's index, refs and files are only ever read. It is kept,
/// and the next build is incremental.
final class BaseBuild {
  /// A commit of the repository that holds the package.
  struct Revision {
    let package: URL
    let repository: URL
    let commit: String
    let shortCommit: String
    let date: String?

    init(_ ref: String) throws {
      guard let package = BaseBuild.package, let repository = BaseBuild.repository(holding: package) else {
        throw MissingBase(
          "'\(ref)' is not a file, and git finds no repository with a Swift package here. "
            + "Run the gate in the package's folder, or give --base an executable.")
      }
      let git: [String] = BaseBuild.git(in: repository)
      guard
        let commit = Tool.output(of: git + ["rev-parse", "--verify", "--end-of-options", "\(ref)^{commit}"]),
        let facts = Tool.output(of: git + ["log", "-1", "--no-show-signature", "--format=%h %ct", commit])?
          .split(separator: " "),
        facts.count == 2
      else {
        throw MissingBase(
          "'\(ref)' is neither a file nor a commit of \(repository.path). In a shallow clone, fetch it first."
        )
      }
      self.package = package
      self.repository = repository
      self.commit = commit
      self.shortCommit = String(facts[0])
      self.date = Double(facts[1]).map { Date(timeIntervalSince1970: $0).formatted(.iso8601) }
    }
  }

  private struct Manifest: Decodable {
    struct Dependency: Decodable {
      struct Folder: Decodable { let path: String }

      let fileSystem: [Folder]?
    }

    let dependencies: [Dependency]
  }

  /// In a git hook these point at the user's repository, whatever folder git is run in.
  private static let withoutHookVariables: [String] =
    ["env"]
    + [
      "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY",
    ].flatMap { ["-u", $0] }

  let revision: Revision
  let executable: String
  /// The checkout lies below this folder at the repository's own absolute path. The package so keeps its name, and
  /// relative paths to dependencies beside it keep their meaning.
  private let mirror: String
  private let lock: FileLock

  init(_ ref: String) throws {
    revision = try Revision(ref)
    mirror = revision.package.path + "/.build/layoutbench-base"
    let product: String = URL(fileURLWithPath: Machine.executable).lastPathComponent
    let configuration: String = Machine.isDebugBuild ? "debug" : "release"
    let package: String = mirror + revision.package.path
    executable = "\(mirror)/.build/\(configuration)/\(product)"
    try FileManager.default.createDirectory(
      atPath: mirror + revision.repository.path, withIntermediateDirectories: true)
    lock = FileLock(path: mirror + "/.lock") { [mirror] in
      Console.note("Waiting for another gate that uses \(mirror)")
    }

    Console.note("Building \(product) at \(revision.shortCommit) in \(mirror)")
    try checkOut()
    guard FileManager.default.fileExists(atPath: package + "/Package.swift") else {
      throw MissingBase("The base does not build: at \(revision.shortCommit) the package did not exist yet.")
    }
    let swiftPM: [String] = ["--package-path", package, "--scratch-path", mirror + "/.build"]
    try linkNeighbours(
      manifest: Tool.output(
        of: Self.withoutHookVariables + ["swift", "package"] + swiftPM + ["dump-package"]))
    try run(
      Self.withoutHookVariables + ["swift", "build", "-c", configuration, "--product", product] + swiftPM,
      "swift build")
  }

  /// The package that this executable was built in, unless the working directory is in another repository.
  private static var package: URL? {
    let here: URL = URL(fileURLWithPath: FileManager.default.currentDirectoryPath)
    let folders: [String] = URL(fileURLWithPath: Machine.executable).resolvingSymlinksInPath().pathComponents
    let own: URL? = folders.lastIndex(of: ".build").map {
      URL(fileURLWithPath: NSString.path(withComponents: Array(folders[..<$0])))
    }
    let ancestors: [URL] = here.pathComponents.indices.reversed().map {
      URL(fileURLWithPath: NSString.path(withComponents: Array(here.pathComponents[...$0])))
    }
    let current: URL? = repository(holding: here)
    return ([own].compactMap(\.self) + ancestors).first { folder in
      FileManager.default.fileExists(atPath: folder.path + "/Package.swift")
        && (current == nil || repository(holding: folder) == current)
    }
  }

  private static func repository(holding folder: URL) -> URL? {
    Tool.output(of: git(in: folder) + ["rev-parse", "--show-toplevel"]).map { URL(fileURLWithPath: $0) }
  }

  private static func git(in folder: URL) -> [String] {
    withoutHookVariables + ["git", "-C", folder.path, "-c", "core.hooksPath=/dev/null"]
  }

  private func checkOut() throws {
    let git: [String] = Self.git(in: URL(fileURLWithPath: mirror + revision.repository.path))
    try run(git + ["-c", "init.defaultBranch=base", "init", "--quiet"], "git init")
    try run(
      git + [
        "fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--depth=1", revision.repository.path,
        revision.commit,
      ], "git fetch")
    try run(git + ["checkout", "--quiet", "--force", "--detach", revision.commit], "git checkout")
    try run(git + ["submodule", "--quiet", "update", "--init", "--recursive"], "git submodule")
  }

  /// A dependency such as `.package(path: "../Layout")` is not in the repository. A link to it lets both sides
  /// use the same copy.
  private func linkNeighbours(manifest: String?) throws {
    let manifest: Manifest? = try? JSONDecoder().decode(Manifest.self, from: Data((manifest ?? "").utf8))
    let files: FileManager = .default
    for path in (manifest?.dependencies ?? []).flatMap({ $0.fileSystem ?? [] }).map(\.path)
    where path.hasPrefix(mirror + "/") {
      let original: String = String(path.dropFirst(mirror.count))
      guard !original.hasPrefix(revision.repository.path + "/"), !files.fileExists(atPath: path),
        files.fileExists(atPath: original)
      else { continue }
      try files.createDirectory(
        at: URL(fileURLWithPath: path).deletingLastPathComponent(), withIntermediateDirectories: true)
      try files.createSymbolicLink(atPath: path, withDestinationPath: original)
    }
  }

  private func run(_ command: [String], _ what: String) throws {
    guard Tool.succeeds(command) else {
      throw MissingBase(
        "The base does not build: '\(what)' failed at \(revision.shortCommit); the log has its errors.")
    }
  }
}
