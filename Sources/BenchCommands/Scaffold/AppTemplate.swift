import BenchHarness
import Foundation

extension Template {
  static let workflowPath: String = ".github/workflows/layout.yml"

  /// A Swift package that benchmarks an app's own layout function, with golden frames, a test and a workflow.
  /// `folder` is its place in the repository that will hold it.
  static func app(named name: EngineName, dependingOn repository: PackageSource, in folder: String)
    -> Template
  {
    let values: [String: String] = [
      "NAME": name.text, "URL": repository.url.debugDescription,
      "IDENTITY": repository.identity.debugDescription, "REVISION": repository.revision.debugDescription,
      "FOLDER": folder.debugDescription,
      "BUILD": (folder == "." ? ".build" : folder + "/.build").debugDescription,
    ]
    let files: [String: String] = [
      "Package.swift": "AppPackage.swift.txt",
      "Sources/Bench/main.swift": "AppMain.swift.txt",
      "Sources/Bench/Benchmarks.swift": "Benchmarks.swift.txt",
      "Sources/Bench/Post.swift": "Post.swift.txt",
      "Tests/LayoutTests/LayoutTests.swift": "LayoutTests.swift.txt",
      "Frames/post.json": "post.json.txt", ".gitignore": "gitignore.txt",
      workflowPath: "workflow.yml.txt",
    ]
    return Template(
      files: files.mapValues { fill($0, with: values) },
      commands: ["swift run -c release Bench run", "swift test"])
  }

  /// Where a directory, which need not exist, lies in the repository around it: `.` at its top, or without one.
  /// A checkout of LayoutBench does not count, since that is only where `init` was run.
  static func place(of directory: String) -> String {
    var existing: URL = URL(fileURLWithPath: directory).absoluteURL.standardized
    var missing: [String] = []
    while !FileManager.default.fileExists(atPath: existing.path) {
      missing.insert(existing.lastPathComponent, at: 0)
      existing.deleteLastPathComponent()
    }
    guard let repository = Repository(holding: existing.path), !repository.isLayoutBench else { return "." }
    let parts: [String] =
      (repository.output(["-C", existing.path, "rev-parse", "--show-prefix"]) ?? "").split(separator: "/")
      .map(String.init) + missing
    return parts.isEmpty ? "." : parts.joined(separator: "/")
  }
}
