import BenchPlatform
import BenchSupport
import Foundation

/// Tells an engine's own code from the code that it calls: system libraries, its language's standard library and,
/// for a plugin, the harness. The cost of such code is charged to the engine's line that called it, because that is
/// the line that its author can change.
struct EngineCode {
  /// A function of the engine, and a line in it if debugging information gives one.
  struct Site: Hashable {
    let function: String
    let line: SourceLine?
  }

  /// Stands for every function that a stripped file does not name. It is the same on both sides, so that they pair.
  static let unnamed: String = "(code without symbols)"

  private static let systemFolders: [String] = [
    "/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/", "/usr/libexec/",
  ]
  /// Parts of the paths of standard libraries' sources, which compilers inline into an engine.
  private static let standardSources: [String] = [
    "/usr/include/", "/include/c++/", "/lib/clang/", "/lib/gcc/", "/usr/src/rustc", "/rustc/", "/rust/deps/",
    "/lib/swift/", "<compiler-generated>",
  ]

  /// By the file's path and the address, outermost first. Only the engine's files are here.
  private let frames: [String: [UInt: [Symbolizer.Frame]]]
  /// The files in which some address has a line of the engine's own.
  private let filesWithLines: Set<String>
  /// Whether a function that was inlined is named. That must be the same on both sides, or it would seem new.
  var namesInlinedFunctions: Bool = true

  init(frames: [String: [UInt: [Symbolizer.Frame]]]) {
    self.frames = frames
    filesWithLines = Set(frames.filter { $0.value.values.joined().contains(where: Self.isOwn) }.keys)
  }

  /// Looks up `addresses`, which are listed by their file's path. `original` gives the file that has the symbols.
  init(of engine: RegisteredEngine, addresses: [String: Set<UInt>], original: (String) -> String = { $0 })
    throws
  {
    func resolved(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }
    let symbolizer: Symbolizer = try Symbolizer()
    let executable: String? = engine.command.last.map(resolved)
    let main: String? = engine.plugin.map(resolved) ?? executable
    self.init(
      frames: addresses.reduce(into: [:]) { frames, file in
        let path: String = resolved(original(file.key))
        let isSystems: Bool =
          Self.systemFolders.contains(where: path.hasPrefix) || path.contains("/lib/swift/")
        guard path == main || path != executable && !isSystems && FileManager.default.fileExists(atPath: path)
        else { return }
        frames[file.key] = symbolizer.frames(at: Array(file.value), in: path)
      })
  }

  var isEmpty: Bool { frames.isEmpty }

  var hasLines: Bool { !filesWithLines.isEmpty }

  /// The engine's own function at an address, or `nil` if only other code is there.
  func site(at address: UInt, in path: String) -> Site? {
    guard let calls = frames[path]?[address] else { return nil }
    // Without lines, the standard library's functions in the file cannot be told from the engine's.
    guard namesInlinedFunctions, filesWithLines.contains(path) else {
      return outermostSite(at: address, in: path)
    }
    return calls.last(where: Self.isOwn).map { Site(function: $0.function.name, line: $0.line) }
  }

  /// The engine's own function at an address, and those of its own that it was inlined into.
  func sites(at address: UInt, in path: String) -> [Site] {
    guard namesInlinedFunctions, filesWithLines.contains(path) else {
      return [outermostSite(at: address, in: path)].compactMap(\.self)
    }
    return (frames[path]?[address] ?? []).filter(Self.isOwn).map {
      Site(function: $0.function.name, line: $0.line)
    }
  }

  /// The function of the symbol table that holds an address, whoever wrote it.
  func outermostSite(at address: UInt, in path: String) -> Site? {
    frames[path]?[address]?.first.map { frame in
      let name: String = frame.function.name
      return Site(
        function: name == "[\(frame.function.library)]" ? Self.unnamed : name,
        line: Self.isOwn(frame) ? frame.line : nil)
    }
  }

  private static func isOwn(_ frame: Symbolizer.Frame) -> Bool {
    frame.line.map { line in !standardSources.contains { line.file.contains($0) } } ?? false
  }
}
