import BenchHarness
import BenchSupport
import Foundation

/// Where a generated package gets LayoutBench from.
struct PackageSource: Equatable {
  let url: String
  let revision: String

  /// What SwiftPM calls the package: the URL's last part, without `.git`.
  var identity: String {
    let last: Substring = url.split { $0 == "/" || $0 == ":" }.last ?? ""
    return String(last.hasSuffix(".git") ? last.dropLast(4) : last)
  }

  /// Without a `url`, this looks for a checkout of LayoutBench that contains one of `places`, and takes its origin,
  /// or its path if it has no origin. The default `revision` is the last commit of a local repository, and `main`
  /// for a remote one.
  init(url: String?, revision: String?, searching places: [String]) throws {
    guard let given = url ?? places.lazy.compactMap(Self.address(ofCheckoutAround:)).first else {
      throw UserError(
        "the package must depend on LayoutBench, and no checkout of it is here. "
          + "Give its git URL or path with --url, or use --c or --rust.")
    }
    // Remote addresses all have a colon: https://host/path and user@host:path.
    guard !given.contains(":") || FileManager.default.fileExists(atPath: given) else {
      (self.url, self.revision) = (given, revision ?? "main")
      return
    }
    // A bare repository has no working tree, and is its own root.
    let repository: Repository =
      Repository(holding: given) ?? Repository(root: URL(fileURLWithPath: given).standardized.path)
    guard !given.isEmpty, let head = try? repository.revision("HEAD") else {
      throw UserError("'\(given)' is not a git repository with a commit. Give LayoutBench's git URL or path.")
    }
    (self.url, self.revision) = (repository.root, revision ?? head.commit)
  }

  private static func address(ofCheckoutAround directory: String) -> String? {
    guard let repository = Repository(holding: directory), repository.isLayoutBench else { return nil }
    return repository.output(["remote", "get-url", "origin"]).map(withoutLogin) ?? repository.root
  }

  /// A clone's origin may hold an access token, which must not end up in a file that gets committed.
  private static func withoutLogin(_ url: String) -> String {
    url.replacing(/^(https?:\/\/)[^\/]*@/) { $0.1 }
  }
}

extension Repository {
  var isLayoutBench: Bool {
    FileManager.default.fileExists(
      atPath: "\(root)/Sources/Engines/CLayoutPlugin/include/layoutbench_plugin.h")
  }
}
