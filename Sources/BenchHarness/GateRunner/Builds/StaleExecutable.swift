import BenchPlatform
import BenchSupport
import Foundation

/// The head of a gate is the running executable, so a gate that runs before `swift build` would judge old code.
package enum StaleExecutable {
  /// What SwiftPM records of the packages that a package depends on.
  private struct Workspace: Decodable {
    struct Contents: Decodable { let dependencies: [Dependency] }
    struct Dependency: Decodable { let packageRef: Reference }
    struct Reference: Decodable { let kind: String, location: String }

    let object: Contents
  }

  private static let sourceExtensions: Set<String> = ["swift", "c", "h", "cc", "cpp", "hpp", "m", "mm"]
  /// SwiftPM's usual folders for code that no executable holds.
  private static let otherFolders: Set<String> = ["Tests", "Plugins", "Snippets"]

  /// Whoever has just built the executable sets this. A file can be newer than an executable that does not use it.
  private static let variable: String = "LAYOUTBENCH_IS_BUILT"

  /// If one of `engines` is built in and a source file is newer than the executable, this builds the package and
  /// starts the command again in the new executable.
  package static func replace(ifRunning engines: [RegisteredEngine], project: Project? = nil) throws {
    guard ProcessInfo.processInfo.environment[variable] == nil, engines.contains(where: { $0.plugin == nil }),
      let built = date(of: Machine.executable), let package = project?.folder ?? Project.packageOfExecutable,
      let newer = ([package] + localDependencies(of: package)).lazy.flatMap(sources)
        .first(where: { date(of: $0) ?? built > built })
    else { return }
    Console.note("Building the head, which is older than \(newer.printable)")
    if Tool.succeeds(Repository.withoutHookVariables + Project.swiftBuild + ["--package-path", package]) {
      let executable: String = "\(package)/.build/\(Project.swiftProduct)"
      ThisProcess.replace(by: [executable] + CommandLine.arguments.dropFirst(), setting: variable)
    }
    try Interruption.check()
    throw MissingBase(
      "The head executable is older than its sources, such as \(newer), and 'swift build' did not make a new one."
    )
  }

  private static func localDependencies(of package: String) -> [String] {
    let data: Data = FileManager.default.contents(atPath: package + "/.build/workspace-state.json") ?? Data()
    return ((try? JSONDecoder().decode(Workspace.self, from: data))?.object.dependencies ?? [])
      .map(\.packageRef).filter { $0.kind == "fileSystem" }.map(\.location)
  }

  private static func sources(in folder: String) -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted().flatMap {
      name -> [String] in
      let path: String = "\(folder)/\(name)"
      guard !name.hasPrefix("."), !otherFolders.contains(name) else { return [] }
      if attribute(.type, of: path) == FileAttributeType.typeDirectory {
        return FileManager.default.fileExists(atPath: path + "/Package.swift") ? [] : sources(in: path)
      }
      return sourceExtensions.contains(URL(fileURLWithPath: name).pathExtension) ? [path] : []
    }
  }

  private static func date(of path: String) -> Date? { attribute(.modificationDate, of: path) }

  private static func attribute<Value>(_ key: FileAttributeKey, of path: String) -> Value? {
    (try? FileManager.default.attributesOfItem(atPath: path))?[key] as? Value
  }
}
