import BenchPlatform
import BenchResults
import Foundation

/// A commit, and the word by which the user named it.
package struct Revision: Sendable {
  let ref: String
  package let commit: String
  let shortCommit: String
  let subject: String
  let date: String?

  /// As in `main (62d4967)`.
  var name: String { commit.hasPrefix(ref) ? shortCommit : "\(ref) (\(shortCommit))" }
}

/// A git repository with a working tree.
package struct Repository: Equatable {
  /// In a git hook these point at the user's repository, whatever folder a command is run in.
  static let withoutHookVariables: [String] =
    ["env"]
    + ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"]
    .flatMap { ["-u", $0] }

  /// The top folder of the working tree.
  package let root: String

  package init(root: String) { self.root = root }

  package init?(holding folder: String) {
    guard let root = Repository(root: folder).output(["rev-parse", "--show-toplevel"]) else { return nil }
    self.root = root
  }

  package func revision(_ ref: String) throws -> Revision {
    guard let commit = output(["rev-parse", "--verify", "--end-of-options", "\(ref)^{commit}"]),
      let facts = output(["log", "-1", "--no-show-signature", "--format=%h %ct %s", commit])?
        .split(separator: " ", maxSplits: 2), facts.count >= 2
    else {
      throw MissingBase(
        "'\(ref)' is neither a file nor a commit of \(root). In a shallow clone, fetch it first.")
    }
    return Revision(
      ref: ref, commit: commit, shortCommit: String(facts[0]), subject: facts.dropFirst(2).joined(),
      date: Double(facts[1]).map { Date(timeIntervalSince1970: $0).formatted(.iso8601) })
  }

  /// Whether a tracked file differs from the last commit.
  var hasChanges: Bool { output(["--no-optional-locks", "status", "--porcelain", "-uno"])?.isEmpty == false }

  /// How `head`, or else the working tree, differs from `base`.
  package func changes(from base: Revision, to head: Revision? = nil) -> SourceChanges {
    let words: [String] = [
      "--no-optional-locks", "-c", "core.quotePath=false", "diff", "--unified=0", "--no-prefix", "--no-color",
      "--no-ext-diff",
    ]
    return SourceChanges(diff: output(words + [base, head].compactMap { $0?.commit } + ["--"]) ?? "")
  }

  /// Gives the present time to each file of the working tree that differs from a commit.
  func touchFiles(differingFrom revision: Revision) {
    let names: String? = output(["--no-optional-locks", "diff", "--name-only", "-z", revision.commit, "--"])
    for name in (names ?? "").split(separator: "\0") { utimes("\(root)/\(name)", nil) }
  }

  /// How many commits the last one and its ancestors are. `nil` in a shallow clone, which lacks some.
  var depthOfHead: Int? {
    output(["rev-parse", "--is-shallow-repository"]) == "false"
      ? output(["rev-list", "--count", "HEAD"]).flatMap { Int($0) } : nil
  }

  /// The commits that `bad` has and no `good` one has, first those that divide them most evenly.
  func commits(in bad: String, notIn good: [String]) -> [String] {
    (output(["rev-list", "--bisect-all", bad, "--not"] + good) ?? "").split(separator: "\n").map {
      String($0.prefix(while: \.isHexDigit))
    }
  }

  /// The path of a file in git's own folder, such as `objects`.
  func gitPath(_ name: String) -> String? {
    output(["rev-parse", "--path-format=absolute", "--git-path", name])
  }

  /// What a git command printed, or `nil` if it failed.
  package func output(_ words: [String]) -> String? { Tool.output(of: command(words)) }

  /// `variables` have the form `NAME=VALUE`.
  func command(_ words: [String], variables: [String] = []) -> [String] {
    Self.withoutHookVariables + variables + [
      "GIT_TERMINAL_PROMPT=0", "git", "-C", root, "-c", "core.hooksPath=/dev/null",
    ] + words
  }
}
