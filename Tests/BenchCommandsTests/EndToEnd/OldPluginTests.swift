import BenchResults
import BenchTestSupport
import Testing

/// A flexbox plugin that was built from the first release's header.
struct OldPluginTests {
  @Test func itRunsFlexboxAndIsUnsupportedOnAnythingNewer() throws {
    let bench = try Bench()
    let plugin = try TestPlugin.build("old_flexbox.c", in: bench.folder)
    // The frames of these cells are stored, so no browser is needed.
    let (_, results) = try bench.measure([
      "--plugin", plugin, "--engine", "old,flex", "--scene", "squeeze,dashboard,article", "--cells", "4",
      "--phase", "total,resize",
    ])
    let statuses = results.scenes.map { $0.cases.first { $0.engine == "old" }?.status }
    #expect(statuses == [.ok, .unsupported, .unsupported])
  }
}
