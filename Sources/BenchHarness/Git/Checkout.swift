import BenchPlatform
import Foundation

/// Writes the files of a commit, with its submodules, into a folder of their own.
///
/// The user's repository writes the files, because only it can fetch what a partial clone lacks. It does so through
/// another index, so its own index, refs and files stay as they are. The folder is a repository too, which borrows
/// the user's objects, so that a git command in a build sees this commit and cannot reach the user's work.
enum Checkout {
  /// Which git command failed. Its own errors are in the log.
  struct Failure: Error {
    let command: String
  }

  /// Settings of the user's repository that would leave files out, or tie the other index to that repository.
  private static let plainIndex: [String] = ["sparseCheckout", "splitIndex", "fsmonitor", "untrackedCache"]
    .flatMap { ["-c", "core.\($0)=false"] }

  /// Files that do not change keep their dates, so the next build in `folder` is incremental.
  static func write(_ commit: String, of source: Repository, to folder: String) throws {
    let files: FileManager = .default
    try files.createDirectory(atPath: folder, withIntermediateDirectories: true)
    let copy: Repository = Repository(root: folder)
    let format: String = source.output(["rev-parse", "--show-object-format"]) ?? "sha1"
    try run(
      copy.command(["-c", "init.defaultBranch=base", "init", "--quiet", "--object-format=\(format)"]), "init")
    guard let objects = source.gitPath("objects"), let alternates = copy.gitPath("objects/info/alternates"),
      let shallow = source.gitPath("shallow"), let ownShallow = copy.gitPath("shallow"),
      let index = copy.gitPath("index"), let gitFolder = source.output(["rev-parse", "--absolute-git-dir"])
    else { throw Failure(command: "git rev-parse") }
    try Data((objects + "\n").utf8).write(to: URL(fileURLWithPath: alternates))
    try? files.removeItem(atPath: ownShallow)
    if files.fileExists(atPath: shallow) { try files.copyItem(atPath: shallow, toPath: ownShallow) }

    try run(
      source.command(
        plainIndex + ["read-tree", "--reset", "-u", "--no-recurse-submodules", commit],
        variables: ["GIT_DIR=\(gitFolder)", "GIT_WORK_TREE=\(folder)", "GIT_INDEX_FILE=\(index)"]),
      "read-tree")
    try run(copy.command(["update-ref", "--no-deref", "HEAD", commit]), "update-ref")
    for submodule in submodules(of: commit, in: source) { try write(submodule, of: source, to: copy) }
  }

  /// A submodule comes from the user's own copy where that has the commit, which needs no network or password.
  private static func write(
    _ submodule: (path: String, commit: String), of source: Repository, to copy: Repository
  )
    throws
  {
    let local: Repository = Repository(root: "\(source.root)/\(submodule.path)")
    let folder: String = "\(copy.root)/\(submodule.path)"
    if FileManager.default.fileExists(atPath: local.root + "/.git"),
      local.output(["cat-file", "-e", submodule.commit]) != nil
    {
      return try write(submodule.commit, of: local, to: folder)
    }
    // A relative URL is relative to the remote, or to the repository itself if it has none.
    let remote: String? = source.output(["ls-remote", "--get-url"])
    let url: String = remote.map { $0.hasPrefix(".") ? "\(source.root)/\($0)" : $0 } ?? source.root
    try run(copy.command(["config", "remote.origin.url", url]), "config")
    try? FileManager.default.removeItem(atPath: folder)
    // A submodule that cannot be fetched may be one that the build does not need. If it does, the build says so.
    _ = Tool.succeeds(
      copy.command([
        "--literal-pathspecs", "submodule", "--quiet", "update", "--init", "--force", "--recursive", "--",
        submodule.path,
      ]))
  }

  private static func submodules(of commit: String, in source: Repository) -> [(path: String, commit: String)]
  {
    // An entry is "MODE TYPE OBJECT", a tab and a path. With -d only folders and submodules are listed.
    (source.output(["ls-tree", "-r", "-d", "-z", commit]) ?? "").split(separator: "\0").compactMap { entry in
      let parts: [Substring] = entry.split(separator: "\t", maxSplits: 1)
      let fields: [Substring] = parts[0].split(separator: " ")
      return parts.count == 2 && fields.count == 3 && fields[1] == "commit"
        ? (String(parts[1]), String(fields[2])) : nil
    }
  }

  private static func run(_ command: [String], _ name: String) throws {
    guard Tool.succeeds(command) else { throw Failure(command: "git \(name)") }
  }
}
