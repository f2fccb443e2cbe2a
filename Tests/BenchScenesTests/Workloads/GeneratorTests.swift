import BenchScenes
import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

struct GeneratorTests {
  private func generator(_ name: String) throws -> Generator {
    try #require(Generator.all.first { $0.name == name })
  }

  @Test(arguments: Generator.all.map(\.name))
  func aSeedDecidesTheCellsWhateverTheirNumberAndDirection(name: String) throws {
    let cells = try generator(name).make(GeneratorOptions(cells: 20)).cells
    let mirrored = try generator(name).make(GeneratorOptions(cells: 30, direction: .rtl))
    #expect(
      mirrored.direction == .rtl && mirrored.cellCount == 30 && Array(mirrored.cells.prefix(20)) == cells)
    #expect(try generator(name).make(GeneratorOptions(cells: 20, seed: 2)).cells != cells)
    #expect(Set(cells).count == cells.count)
  }

  @Test(arguments: Generator.all.map(\.name))
  func aGeneratedSceneIsAValidFile(name: String) throws {
    let made = try generator(name).make(GeneratorOptions(cells: 30))
    #expect(try scene(made.json).cells == made.cells)
  }

  @Test func theDefaultFeedsNeedOnlyCoreFeatures() throws {
    let defaults = Generator.all.filter(\.isDefault)
    #expect(defaults.map(\.name) == ["social", "chat", "gallery", "tags", "nested"])
    for generator in defaults {
      #expect(try generator.make(GeneratorOptions()).features.isSubset(of: Feature.core))
    }
  }

  @Test(arguments: [
    ("masonry", Feature.kind(.masonry)), ("squeeze", .kind(.flex)), ("callouts", .tie),
    ("dashboard", .css(.grid)), ("article", .css(.block)),
  ])
  func theOtherFeedsUseWhatTheyAreFor(name: String, feature: Feature) throws {
    #expect(try generator(name).make(GeneratorOptions(cells: 1)).features.contains(feature))
  }

  @Test func aPostHasAboutTwentyNodes() throws {
    #expect((19...22).contains(try generator("social").make(GeneratorOptions()).nodes.count / 200))
  }

  @Test(arguments: [1, 2, 20, Limits.levels])
  func nestedHasAsManyLevelsAsAskedAndAboutTwoNodesForEach(depth: Int) throws {
    for cell in try generator("nested").make(GeneratorOptions(cells: 3, depth: depth)).cells {
      #expect(cell.depth == depth && (2 * depth - 1...depth * 5 / 2).contains(cell.nodeCount))
    }
  }

  @Test func optionsPastALimitAreRefused() throws {
    #expect(
      refusal { try generator("chat").make(GeneratorOptions(cells: .max)) }.contains(
        "limit of 5 million nodes"))
    #expect(refusal { try generator("chat").make(GeneratorOptions(cells: 0)) }.contains("at least 1 cell"))
    #expect(
      refusal { try generator("nested").make(GeneratorOptions(depth: 201)) }.contains("limit of 200 levels"))
  }
}
