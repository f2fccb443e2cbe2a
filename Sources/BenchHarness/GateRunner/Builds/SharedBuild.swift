import BenchPlatform
import Foundation

/// Builds another commit of a package in the working tree's own `.build`, where its dependencies are compiled already.
///
/// Only the package's own modules are compiled. The linker is told to write elsewhere, so the working tree's executable
/// is never touched. In the user's next build, SwiftPM sees that those modules came from other sources.
enum SharedBuild {
  /// The SwiftPM command sets this variable. SwiftPM holds the folder's lock while it waits for that command.
  private static let lockIsHeld: String = "LAYOUTBENCH_IN_PLUGIN"
  /// The running head uses such files from its build folder, so another commit must not replace them.
  private static let usedAtRunTime: [String] = [".resources", ".so", "-tool"]

  /// The options for `swift build`, or `nil` where sharing would save nothing or could change the head: unless both
  /// commits have the same dependencies outside the repository, and at least one.
  ///
  /// `package` is the other commit's, whose checkout lies below `mirror`, and `manifest` is its `dump-package`.
  static func options(
    for project: Project, package: String, manifest: String?, mirror: String, linkingTo executable: String
  ) -> [String]? {
    let products: [String] =
      (try? FileManager.default.contentsOfDirectory(
        atPath: URL(fileURLWithPath: Machine.executable).deletingLastPathComponent().path)) ?? []
    let dependencies: [NSDictionary] = self.dependencies(in: manifest, outside: mirror)
    guard Project.packageOfExecutable == project.folder, !dependencies.isEmpty,
      !products.contains(where: { usedAtRunTime.contains(where: $0.hasSuffix) }),
      pins(of: package) == pins(of: project.folder),
      dependencies
        == self.dependencies(
          in: Self.manifest(of: project.folder, scratch: mirror + "/.build"), outside: project.repository.root
        )
    else { return nil }
    return ["--scratch-path", project.folder + "/.build", "-Xlinker", "-o", "-Xlinker", executable]
      + (ProcessInfo.processInfo.environment[lockIsHeld] == nil ? [] : ["--ignore-lock"])
  }

  static func manifest(of package: String, scratch: String) -> String? {
    Tool.output(
      of: Repository.withoutHookVariables
        + ["swift", "package", "--package-path", package, "--scratch-path", scratch, "dump-package"])
  }

  private static func dependencies(in manifest: String?, outside folder: String) -> [NSDictionary] {
    (list("dependencies", in: Data((manifest ?? "").utf8))).filter { dependency in
      let path: String? = (dependency["fileSystem"] as? [[String: Any]])?.first?["path"] as? String
      return path.map { !($0 + "/").hasPrefix(folder + "/") } ?? true
    }
  }

  private static func pins(of package: String) -> [NSDictionary] {
    list("pins", in: FileManager.default.contents(atPath: package + "/Package.resolved") ?? Data())
  }

  private static func list(_ key: String, in json: Data) -> [NSDictionary] {
    let object: [String: Any]? = try? JSONSerialization.jsonObject(with: json) as? [String: Any]
    return (object?[key] as? [[String: Any]] ?? []).map { NSDictionary(dictionary: $0) }
  }
}
