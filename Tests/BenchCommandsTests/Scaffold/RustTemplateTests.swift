import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchCommands
@testable import BenchWorker

@Suite(.enabled(if: runsSlowTests, "These need cargo, which './bench.sh test --all' installs."))
struct RustTemplateTests {
  @Test(arguments: [("mine", "mine"), ("2D-Stacks.rs", "engine_2d_stacks_rs")])
  func theEngineBuildsOfflineAndIsRightOnAllThatItClaims(name: String, crate: String) throws {
    let engine = try TestPlugin.withDirectory { directory in
      try Template.crate(named: EngineName(name)).write(to: directory.path)
      let log = try TestPlugin.run(
        ["cargo", "build", "--release", "--offline", "--target-dir", "target"], in: directory)
      #expect(!log.contains("warning"), "\(log)")
      return try Plugin.load(path: directory.path + "/target/release/lib\(crate).so").engines[0]
    }
    var trees = RandomTrees(containers: [.row, .column])
    trees.usesAspect = false
    var scripts = RandomScripts(makeCell: trees.cell(using:))
    scripts.usesViewportHeight = false
    var random = SeededRandom(seed: 1)
    #expect(engine.info.name == name)
    for _ in 0..<60 { #expect(Conformance.fault(of: engine, on: scripts.script(using: &random)) == nil) }
  }

  @Test func oneLibraryExportsSeveralEngines() throws {
    let engines = try TestPlugin.withDirectory { directory in
      let template = Template.crate(named: try EngineName("mine"))
      try template.write(to: directory.path)
      let source = try #require(template.files["src/lib.rs"])
      let engine = try #require(source.firstMatch(of: /(?s)struct Stacks.*(?=export_engine!)/)).0
      let other = engine.replacing("Stacks", with: "Other").replacing("\"mine\"", with: "\"other\"")
      try Data((source.replacing("!(Stacks)", with: "!(Stacks, Other)") + other).utf8)
        .write(to: directory.appendingPathComponent("src/lib.rs"))
      try TestPlugin.run(["cargo", "build", "--offline", "--target-dir", "target"], in: directory)
      return try Plugin.load(path: directory.path + "/target/debug/libmine.so").engines
    }
    #expect(engines.map(\.info.name) == ["mine", "other"])
    let script = Script(
      scene: try generated("nested", cells: 2), steps: [.init(viewport: Viewport(width: 300))])
    #expect(engines.allSatisfy { Conformance.fault(of: $0, on: script) == nil })
  }

  /// Has a C program and a Rust program print every size, offset and constant that the bindings declare.
  @Test func theBindingsAgreeWithTheHeader() throws {
    let template = Template.crate(named: try EngineName("mine"))
    var (c, rust) = ("", "")
    var files = template.files
    for (module, path) in ["mod", "data", "replay", "style"].map({ ($0, "src/layoutbench/\($0).rs") }) {
      let source = try #require(files[path])
      var prints = ""
      func add(_ label: String, _ inC: String, _ inRust: String) {
        c += "printf(\"\(label) %zu\\n\", (size_t)\(inC));\n"
        prints += "println!(\"\(label) {}\", \(inRust));\n"
      }
      for match in source.matches(of: /#\[repr\(C\)\]\n(?:#.*\n)?(?:pub\S* )?struct (\w+) \{([^}]*)\}/) {
        let (name, inC) = (match.1, "LB" + match.1.replacing(/Table|Raw/, with: ""))
        add("\(name)", "sizeof(\(inC))", "std::mem::size_of::<\(name)>()")
        for field in match.2.matches(of: /\n    (?:pub )?(\w+):/).map(\.1) {
          add(
            "\(name).\(field)", "offsetof(\(inC), \(field))",
            "{ let v = std::mem::MaybeUninit::<\(name)>::uninit(); "
              + "unsafe { std::ptr::addr_of!((*v.as_ptr()).\(field)) as usize - v.as_ptr() as usize } }")
        }
      }
      for match in source.matches(of: /`(LB_\w+)\*`.*\n +(\w+): \w+ \{([^}]*)\}/) {
        for constant in match.3.matches(of: /\w+/).map(\.0) {
          let inC = "\(match.1)\(constant)".replacing("WRAP_WRAP", with: "WRAP")
          add(inC, inC, "\(match.2)::\(constant).0")
        }
      }
      files[path] = source + "pub fn print_\(module)() {\n\(prints)}\n"
      rust += "layoutbench::print_\(module)();"
    }
    files["main.rs"] = "#[path = \"src/layoutbench/mod.rs\"] mod layoutbench; fn main() { \(rust) }"
    files["main.c"] = "#include <stdio.h>\n#include \"layoutbench_plugin.h\"\nint main(void) {\n\(c)}"

    try TestPlugin.withDirectory { directory in
      try template.write(to: directory.path)
      for (path, text) in files { try Data(text.utf8).write(to: directory.appendingPathComponent(path)) }
      try TestPlugin.run(["clang", "main.c", "-o", "c"], in: directory)
      try TestPlugin.run(["rustc", "--edition", "2021", "main.rs", "-o", "rust"], in: directory)
      let lines = try ["./c", "./rust"].map {
        Set(try TestPlugin.run([$0], in: directory).split(separator: "\n"))
      }
      #expect(lines[0].count > 250 && lines[0].symmetricDifference(lines[1]).isEmpty)
    }
    // A constant that the header gains must be added to the bindings.
    let header = try #require(files["layoutbench_plugin.h"])
    let unbound = Set(header.matches(of: /LB_[A-Z_]+[A-Z](?![A-Z_])/).map(\.0)).filter { !c.contains($0) }
    #expect(
      unbound == [
        "LB_INTERFACE_VERSION", "LB_FEATURES_CORE", "LB_FEATURES_EDITS", "LB_ENGINE_NOT_THREAD_SAFE",
      ])
  }
}
