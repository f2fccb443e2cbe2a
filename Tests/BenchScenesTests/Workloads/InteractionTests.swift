import BenchScenes
import BenchTestSupport
import LayoutEngine
import Testing

struct InteractionTests {
  @Test(arguments: Interaction.all.map(\.name)) func aLargerScreenHasTheSameDepthAndSteps(name: String) throws
  {
    let interaction = Interaction.all.first { $0.name == name }!
    let (small, large) = (try interaction.makeScene(nodes: 1_000), try interaction.makeScene(nodes: 3_000))
    #expect((900...1_100).contains(small.nodes.count) && (2_700...3_100).contains(large.nodes.count))
    #expect(small.cells[0].depth == large.cells[0].depth)
    #expect(small.trace?.steps.map(\.count) == large.trace?.steps.map(\.count))
    #expect((50...120).contains(small.trace?.steps.count ?? 0))
    let read = try scene(small.json)
    #expect(read.cells == small.cells && read.trace == small.trace)
  }

  @Test(arguments: 0..<10 as Range<UInt64>) func everySeedFitsTheSmallestScreen(seed: UInt64) throws {
    for interaction in Interaction.all {
      #expect(try interaction.makeScene(nodes: 1, seed: seed).trace?.steps.isEmpty == false)
    }
  }
}
