import BenchPlatform
import BenchScenes
import BenchSupport
import Foundation

/// What a project gave at one commit. The files last until their folder builds another.
package struct Products {
  let revision: Revision
  /// `nil` for a project of plugins.
  let executable: String?
  /// In the order in which the project names its plugins.
  package let libraries: [String]
  /// Held so that the files are neither removed nor rebuilt by another gate while this one uses them.
  let folder: BuildFolder
}

/// A folder in which a project is built at other commits than that of the working tree.
package final class BuildFolder {
  private struct Manifest: Decodable {
    struct Dependency: Decodable {
      struct Folder: Decodable { let path: String }

      let fileSystem: [Folder]?
    }

    let dependencies: [Dependency]
  }

  private let project: Project
  /// The checkout lies below this folder at the repository's own absolute path. A package so keeps its name, and
  /// relative paths to dependencies beside it keep their meaning.
  private let mirror: String
  /// The lock of a folder that is kept, or the `ScratchFolder` that removes a temporary one.
  private let owner: AnyObject

  /// A Swift package's folder is kept in its `.build`, so that the next build is incremental. A command gets a
  /// temporary folder outside the repository, because tools such as cargo also read the settings of parent folders.
  package init(_ project: Project, named name: String = "base") throws {
    self.project = project
    if case .command = project.recipe {
      let scratch: ScratchFolder = try ScratchFolder()
      (mirror, owner) = (scratch.newFile(name), scratch)
    } else {
      mirror = "\(project.folder)/.build/layoutbench-\(name)"
      try FileManager.default.createDirectory(atPath: mirror, withIntermediateDirectories: true)
      owner = FileLock(path: mirror + "/.lock") { [mirror] in
        Console.note("Waiting for another command that uses \(mirror.printable)")
      }
    }
  }

  /// Where the commit that was built last has its golden frames: under its own copy of the working directory.
  var framesFolder: String { "\(mirror)\(FileManager.default.currentDirectoryPath)/\(GoldenFrames.folder)" }

  /// Throws a `MissingBase` if the commit does not build.
  package func build(_ revision: Revision) throws -> Products {
    Console.note("Building \(revision.name.printable) in \(mirror.printable)")
    switch project.recipe {
    case .swiftProduct:
      return Products(
        revision: revision, executable: try buildSwiftProduct(at: revision), libraries: [], folder: self)
    case .command(let command, let libraries):
      // Each commit starts from nothing, since a tool such as make keeps files that were built with other options.
      if FileManager.default.fileExists(atPath: mirror) { try FileManager.default.removeItem(atPath: mirror) }
      try checkOut(revision)
      // A build may keep its objects outside the checkout, where the working tree's next build would take them for its
      // own. Cargo can be told not to. For other tools, the files that differ must be newer than those objects.
      defer { project.repository.touchFiles(differingFrom: revision) }
      try run(
        ["-C", mirror + project.folder, "CARGO_BUILD_BUILD_DIR=\(mirror)/.cargo-build", "sh", "-c", command],
        command, at: revision)
      let paths: [String] = try libraries.map { try path(ofBuilt: $0, by: command, at: revision) }
      return Products(revision: revision, executable: nil, libraries: paths, folder: self)
    }
  }

  /// Checks that the library is this commit's own. If both sides ran the same code, any regression would pass.
  private func path(ofBuilt library: String, by command: String, at revision: Revision) throws -> String {
    func resolved(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }
    let root: String = project.repository.root
    let path: String = "\(mirror)\(root)/\(library)"
    guard FileManager.default.fileExists(atPath: path) else {
      throw Self.failure(at: revision, "'\(command)' did not make \(library) in the checkout")
    }
    guard resolved(path) != resolved("\(root)/\(library)") else {
      throw Self.failure(at: revision, "a link makes its \(library) the same file as the working tree's")
    }
    // A library that the base's build did not make too is a dependency that both sides share.
    for match in (Tool.output(of: ["ldd", path]) ?? "").matches(of: /\t(?:.* => )?(.+) \(0x/)
    where resolved(String(match.1)).hasPrefix(root + "/") && !match.1.hasPrefix(mirror)
      && FileManager.default.fileExists(atPath: mirror + resolved(String(match.1)))
    {
      throw MissingBase(
        "\(revision.name) loads \(match.1) from the working tree, so a change in that library would not be compared. "
          + "Link it by a path relative to the plugin, as -Wl,-rpath,'$ORIGIN' does.")
    }
    return path
  }

  private func buildSwiftProduct(at revision: Revision) throws -> String {
    let (package, scratch): (String, String) = (mirror + project.folder, mirror + "/.build")
    let pins: String = "/Package.resolved"
    try? FileManager.default.removeItem(atPath: package + pins)
    try checkOut(revision)
    guard FileManager.default.fileExists(atPath: package + "/Package.swift") else {
      throw Self.failure(at: revision, "the package did not exist yet")
    }
    // A commit without pins of its own gets the working tree's, so that both sides have the same dependencies.
    try? FileManager.default.copyItem(atPath: project.folder + pins, toPath: package + pins)
    let manifest: String? = SharedBuild.manifest(of: package, scratch: scratch)
    try linkNeighbours(manifest: manifest)
    let executable: String = "\(mirror)/\(URL(fileURLWithPath: Machine.executable).lastPathComponent)"
    let shared: [String]? = SharedBuild.options(
      for: project, package: package, manifest: manifest, mirror: mirror, linkingTo: executable)
    try run(
      Project.swiftBuild + ["--package-path", package] + (shared ?? ["--scratch-path", scratch]),
      "swift build",
      at: revision)
    return shared == nil ? "\(scratch)/\(Project.swiftProduct)" : executable
  }

  private func checkOut(_ revision: Revision) throws {
    do {
      try Checkout.write(revision.commit, of: project.repository, to: mirror + project.repository.root)
    } catch let failure as Checkout.Failure {
      throw Self.failure(at: revision, "'\(failure.command)' failed; the log has its errors")
    }
  }

  /// A dependency such as `.package(path: "../Layout")` is not in the repository. A link to it lets both sides
  /// use the same copy.
  private func linkNeighbours(manifest: String?) throws {
    let manifest: Manifest? = try? JSONDecoder().decode(Manifest.self, from: Data((manifest ?? "").utf8))
    let files: FileManager = .default
    for path in (manifest?.dependencies ?? []).flatMap({ $0.fileSystem ?? [] }).map(\.path)
    where path.hasPrefix(mirror + "/") {
      let original: String = String(path.dropFirst(mirror.count))
      guard !(original + "/").hasPrefix(project.repository.root + "/"), !files.fileExists(atPath: path),
        files.fileExists(atPath: original)
      else { continue }
      try files.createDirectory(
        at: URL(fileURLWithPath: path).deletingLastPathComponent(), withIntermediateDirectories: true)
      try files.createSymbolicLink(atPath: path, withDestinationPath: original)
    }
  }

  /// `words` are arguments of `env`.
  private func run(_ words: [String], _ description: String, at revision: Revision) throws {
    let succeeded: Bool = Tool.succeeds(Repository.withoutHookVariables + words)
    try Interruption.check()
    if !succeeded { throw Self.failure(at: revision, "'\(description)' failed; the log has its errors") }
  }

  private static func failure(at revision: Revision, _ cause: String) -> MissingBase {
    MissingBase("\(revision.name) does not build: \(cause).")
  }
}
