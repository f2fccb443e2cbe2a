import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchWorker

func load(_ source: String, defining macros: [String] = []) throws -> Plugin {
  try TestPlugin.withDirectory { try Plugin.load(path: TestPlugin.build(source, defining: macros, in: $0)) }
}

@Suite struct LoadingTests {
  private func message(_ body: () throws -> Plugin) -> String {
    #expect(throws: UserError.self) { try body() }?.description ?? ""
  }

  @Test func anEngineDescribesItself() throws {
    let info = try load("stack.c").engines[0].info
    #expect(
      [info.name, info.summary, info.version, info.origin, info.note] == [
        "stack", "Stacks boxes", "1.2", "a test", "",
      ])
    #expect(info.features == [.kind(.column), .kind(.box)])
    #expect(info.isThreadSafe)
    #expect(try !load("stack.c", defining: ["FLAGS=LB_ENGINE_NOT_THREAD_SAFE"]).engines[0].info.isThreadSafe)
  }

  @Test func aPluginWithLargerStructsLoads() throws {
    #expect(try load("probe.c").engines[0].info.features == Feature.core.union(Feature.edits))
  }

  @Test(arguments: [
    ("layoutbench_plugin=other", "no entry point"), ("VERSION=7", "interface version 7"),
    ("NAME=\"\"", "empty name"), ("NAME=NULL", "empty name"), ("NAME=\"a,b\"", "comma"),
    ("NAME=\"a\\nb\"", "control character"), ("ENGINE_SIZE=0", "sizeof(LBEngine)"),
    ("APPLY=NULL", "no 'apply' function"), ("ENGINE_COUNT=0", "supplies nothing"),
    ("ON_LOAD=return NULL", "NULL"),
  ])
  func aFaultyDescriptionIsNamed(macro: String, cause: String) {
    #expect(message { try load("stack.c", defining: [macro]) }.contains(cause))
  }

  @Test func whatIsNoLibraryIsNamed() {
    #expect(message { try Plugin.load(path: "absent.so") }.hasPrefix("plugin 'absent.so': no such file"))
    for path in [#filePath, packageRoot.path] {
      #expect(message { try Plugin.load(path: path) }.contains("cannot be loaded as a shared library"))
    }
  }

  @Test func aBareNameNeverMeansASystemLibrary() {
    #expect(message { try Plugin.load(path: "libm.so.6") }.contains("no such file"))
  }
}
