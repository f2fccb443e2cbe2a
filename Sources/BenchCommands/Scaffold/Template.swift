import BenchHarness
import BenchSupport
import Foundation

/// The files of a new project that holds one small engine. The texts in `Templates` are compiled into the
/// executable, so `init` needs no checkout.
struct Template {
  /// Contents by relative path.
  let files: [String: String]
  /// The commands that build the engine and compare it, to be run in the project's directory.
  let commands: [String]

  /// A plugin in C, with its own copy of the header.
  static func plugin(named name: EngineName) -> Template {
    let values: [String: String] = ["NAME": name.text]
    return Template(
      files: [
        "engine.c": fill("engine.c.txt", with: values),
        "Makefile": fill("Makefile.txt", with: values),
        "layoutbench_plugin.h": fill("layoutbench_plugin.h", with: [:]),
      ], commands: ["make", "layoutbench run --plugin \(name.text).so --scene nested"])
  }

  /// A plugin in Rust: a crate without dependencies, with safe bindings to the C interface.
  static func crate(named name: EngineName) -> Template {
    let values: [String: String] = ["NAME": name.text, "CRATE": name.crateName]
    return Template(
      files: [
        "Cargo.toml": fill("Cargo.toml.txt", with: values),
        "src/lib.rs": fill("lib.rs.txt", with: values),
        "src/tree.rs": fill("tree.rs.txt", with: values),
        "src/layoutbench/mod.rs": fill("mod.rs", with: values),
        "src/layoutbench/data.rs": fill("data.rs", with: values),
        "src/layoutbench/replay.rs": fill("replay.rs", with: values),
        "src/layoutbench/style.rs": fill("style.rs", with: values),
        "layoutbench_plugin.h": fill("layoutbench_plugin.h", with: [:]),
      ],
      commands: [
        "cargo build --release",
        "layoutbench run --plugin target/release/lib\(name.crateName).so --scene nested",
      ])
  }

  /// A Swift package with unit tests. Its executable is LayoutBench's command line with the new engine added.
  static func package(named name: EngineName, dependingOn repository: PackageSource) -> Template {
    let values: [String: String] = [
      "NAME": name.text, "URL": repository.url.debugDescription,
      "IDENTITY": repository.identity.debugDescription,
      "REVISION": repository.revision.debugDescription,
    ]
    return Template(
      files: [
        "Package.swift": fill("Package.swift.txt", with: values),
        "Sources/Bench/main.swift": fill("main.swift.txt", with: values),
        "Sources/Bench/StackEngine.swift": fill("StackEngine.swift.txt", with: values),
        "Sources/Bench/Box.swift": fill("Box.swift.txt", with: values),
        "Tests/EngineTests/EngineTests.swift": fill("EngineTests.swift.txt", with: values),
      ], commands: ["swift test", "swift package layoutbench run --scene nested"])
  }

  /// Writes all of the files or none. If any of them exists already, it throws.
  func write(to directory: String) throws {
    let root: URL = URL(fileURLWithPath: directory)
    let paths: [String] = files.keys.sorted()
    // Unlike `fileExists`, reading attributes also finds a broken symbolic link.
    let taken: [String] = paths.filter {
      (try? FileManager.default.attributesOfItem(atPath: root.appendingPathComponent($0).path)) != nil
    }
    guard taken.isEmpty else {
      throw UserError(
        "'\(directory)' already holds \(taken.joined(separator: ", ")). Nothing was written; name another directory."
      )
    }
    do {
      for (path, contents) in files {
        try AtomicFile.write(Data(contents.utf8), to: root.appendingPathComponent(path).path)
      }
    } catch {
      // Half a project would make the next attempt refuse the directory.
      for path in paths { try? FileManager.default.removeItem(at: root.appendingPathComponent(path)) }
      throw error
    }
  }

  /// Replaces each `@KEY@` of an embedded file in one pass, so that a value which contains `@KEY@` stays as it is.
  static func fill(_ name: String, with values: [String: String]) -> String {
    EmbeddedFile.text(name).replacing(/@([A-Z]+)@/) { values[String($0.1)] ?? String($0.0) }
  }
}

/// A name that needs no quoting in a string literal, a Makefile or a shell.
struct EngineName {
  let text: String

  init(_ text: String) throws {
    guard text.wholeMatch(of: /[A-Za-z0-9][A-Za-z0-9_.-]{0,39}/.matchingSemantics(.unicodeScalar)) != nil
    else {
      throw UserError(
        "'\(text)' cannot name an engine. Use up to 40 ASCII letters, digits, '-', '_' and '.', "
          + "starting with a letter or digit.")
    }
    self.text = text
  }

  /// The name as a Rust identifier, which Cargo needs for a library.
  var crateName: String {
    (text.first?.isNumber == true ? "engine_" : "") + text.lowercased().replacing(/[.-]+/, with: "_")
  }
}
