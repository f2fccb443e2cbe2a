import BenchScenes
import LayoutEngine
import Testing

struct ShapeTests {
  @Test func theShapesHaveTheirPublishedSizes() {
    let scenes = TreeShape.all.map { $0.makeScene() }
    #expect(
      scenes.map(\.nodes.count) == [
        3001, 3001, 101_111, 101_112, 15_001, 15_001, 10_001, 101, 10_001, 12_001, 30_001, 1001, 100_001,
        10_001,
        10_001, 7381, 11_111,
      ])
    #expect(scenes.allSatisfy { $0.cellCount == 1 && $0.preferredWidth != nil && $0.styles.count <= 8 })
    #expect(scenes.prefix(14).allSatisfy { $0.features == [.kind(.flex)] })
    #expect(Set(scenes.map(\.name) + Generator.all.map(\.name)).count == scenes.count + Generator.all.count)
  }
}
