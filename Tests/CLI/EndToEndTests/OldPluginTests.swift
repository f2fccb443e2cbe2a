import Results
import TestSupport
import Testing

/// A flexbox plugin that was built from the first release's header.
struct OldPluginTests {
  @Test func itRunsFlexboxAndIsUnsupportedOnAnythingNewer() throws {
    let bench = try Bench()
    let plugin = try TestPlugin.build("old_flexbox.c", in: bench.folder)
    let (_, results) = try bench.measure([
      "--plugin", plugin, "--engine", "old", "--scene", "squeeze,dashboard,article", "--cells", "4",
    ])
    #expect(results.scenes.map { $0.cases.map(\.status) } == [[.ok], [.unsupported], [.unsupported]])
  }
}
