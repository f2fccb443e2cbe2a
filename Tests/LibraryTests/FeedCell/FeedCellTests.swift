import BenchFeedCell
import Testing

@Suite struct FeedCellTests {
  @Test(arguments: [250, 320, 390, 820] as [Float]) func everyWayGivesTheSameFrames(width: Float) {
    for (number, post) in samplePosts(count: 30).enumerated() {
      let expected = layOutWithArithmetic(post, width: width).named
      for (name, layOut) in postLayouts {
        let actual = layOut(post, width).named
        #expect(actual.map(\.name) == expected.map(\.name))
        let moved = zip(actual, expected).filter { !$0.frame.isClose(to: $1.frame) }.map(\.0.name)
        #expect(moved == [], "\(name), post \(number)")
      }
    }
  }

  @Test func theFramesAreThoseOfTheDesign() {
    var post = samplePosts(count: 1)[0]
    (post.body, post.imageRatio, post.tags) = ("short", 2, Array(repeating: "#typography", count: 4))
    let frames = Dictionary(uniqueKeysWithValues: layOutWithFlex(post, width: 320).named.map { ($0, $1) })
    #expect(frames["image"] == Frame(x: 12, y: 86, width: 296, height: 148))
    #expect(frames["tag 4"] == Frame(x: 12, y: 272, width: 82, height: 24))
    #expect(frames["saveButton"] == Frame(x: 252, y: 304, width: 56, height: 32))
    #expect(frames["cell"] == Frame(x: 0, y: 0, width: 320, height: 348))
  }
}

extension Frame {
  func isClose(to other: Frame) -> Bool {
    max(abs(x - other.x), abs(y - other.y), abs(width - other.width), abs(height - other.height)) < 0.01
  }
}
