import BenchPlatform
import BenchSupport
import Foundation

/// The user's repository, and how to build its engines at any commit.
package struct Project {
  enum Recipe {
    /// `swift build` makes the product that has this executable's name.
    case swiftProduct
    /// A shell command makes plugins. Their paths are relative to the top of the repository.
    case command(String, libraries: [String])
  }

  /// The command that builds this executable's product in its configuration. The build system is named as in `bench.sh`.
  static let swiftBuild: [String] = [
    "swift", "build", "--build-system", "native", "-c", configuration, "--product", product,
  ]
  /// Where that puts it, in the build folder.
  static let swiftProduct: String = "\(configuration)/\(product)"
  private static let configuration: String = Machine.isDebugBuild ? "debug" : "release"
  private static let product: String = Machine.executable.lastPathPart

  package let repository: Repository
  let recipe: Recipe
  /// Where in the working tree the build runs.
  let folder: String

  /// The Swift package that this executable comes from.
  package init() throws {
    guard let folder = Self.package, let repository = Repository(holding: folder) else {
      throw MissingBase(
        "git finds no repository with a Swift package here. Run this in the package's folder, or say how to "
          + "build a plugin with --build COMMAND --plugin PATH.")
    }
    self.repository = repository
    self.recipe = .swiftProduct
    self.folder = folder
  }

  /// The repository of the working directory, where `command` builds the `plugins` that lie inside it.
  package init(command: String, plugins: [String]) throws {
    folder = FileManager.default.currentDirectoryPath
    guard let repository = Repository(holding: folder) else {
      throw MissingBase("git finds no repository here. Run this in the folder where --build works.")
    }
    let libraries: [String] = plugins.compactMap { Self.path(of: $0, in: repository) }
    guard !libraries.isEmpty else {
      throw UserError(
        "--build needs --plugin PATH, with the path of the library that it makes inside \(repository.root).")
    }
    self.repository = repository
    self.recipe = .command(command, libraries: libraries)
  }

  /// Whether the project's command makes this plugin. Any other is the same on both sides.
  package func builds(_ plugin: String) -> Bool {
    guard case .command = recipe else { return false }
    return Self.path(of: plugin, in: repository) != nil
  }

  /// Runs the project's command in the working tree, to build the head.
  package func buildHead() throws {
    guard case .command(let command, let libraries) = recipe else { return }
    Console.note("Building the head: \(command.printable)")
    guard Tool.succeeds(["sh", "-c", command]) else {
      throw UserError("the head does not build: '\(command)' failed; the log has its errors.")
    }
    for library in libraries where !FileManager.default.fileExists(atPath: "\(repository.root)/\(library)") {
      throw UserError(
        "'\(command)' did not make \(library). Give --plugin the path of the library that it makes.")
    }
  }

  /// The package whose `.build` folder holds this executable.
  static var packageOfExecutable: String? {
    let folders: [String] = URL(fileURLWithPath: Machine.executable).resolvingSymlinksInPath().pathComponents
    return folders.lastIndex(of: ".build").map { NSString.path(withComponents: Array(folders[..<$0])) }
  }

  /// The package that this executable was built in, unless the working directory is in another repository.
  private static var package: String? {
    let here: String = FileManager.default.currentDirectoryPath
    let parts: [String] = URL(fileURLWithPath: here).pathComponents
    let ancestors: [String] = parts.indices.reversed().map {
      NSString.path(withComponents: Array(parts[...$0]))
    }
    let current: Repository? = Repository(holding: here)
    return ([packageOfExecutable].compactMap(\.self) + ancestors).first { folder in
      FileManager.default.fileExists(atPath: folder + "/Package.swift")
        && (current == nil || Repository(holding: folder) == current)
    }
  }

  /// The file need not exist yet, and may lie behind a link that the build makes, such as `.build/release`. So only
  /// the part of the path that leads to the repository is resolved.
  private static func path(of file: String, in repository: Repository) -> String? {
    let parts: [String] = URL(fileURLWithPath: file).absoluteURL.standardized.pathComponents
    let top: Int? = parts.indices.dropLast().first { end in
      URL(fileURLWithPath: NSString.path(withComponents: Array(parts[...end]))).resolvingSymlinksInPath().path
        == repository.root
    }
    return top.map { parts[($0 + 1)...].joined(separator: "/") }
  }
}
