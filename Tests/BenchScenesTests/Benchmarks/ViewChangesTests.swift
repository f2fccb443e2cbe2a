import BenchScenes
import BenchSupport
import LayoutEngine
import Testing

@Suite struct ViewChangesTests {
  private func view(_ name: String, y: Float, width: Float = 10) -> NamedFrame {
    NamedFrame(name, Frame(x: 0, y: y, width: width, height: 10))
  }

  private func sentence(_ expected: [NamedFrame], _ actual: [NamedFrame]) -> String? {
    ViewChanges(expected: expected, actual: actual)?.sentence(benchmark: "post", input: 12, width: 820)
  }

  @Test func aMovedViewIsCalledByTheNameThatEitherSideGivesIt() {
    let moved = "post 12 at 820: likeButton moved from [0, 5, 10, 10] to [0, 5.25, 10, 10]."
    for (old, new) in [("likeButton", "likeButton"), ("likeButton", ""), ("", "likeButton")] {
      #expect(sentence([view(old, y: 5)], [view(new, y: 5.25)]) == moved)
    }
    #expect(sentence([view("", y: 5)], [view("", y: .nan)])?.contains("view 0 moved") == true)
    #expect(sentence([view("a", y: 5)], [view("a", y: 5.05)]) == nil)
  }

  @Test func namedViewsMayComeInAnyOrderButMayNotSwapPlaces() {
    let views = [view("a", y: 0), view("b", y: 10)]
    #expect(sentence(views, views.reversed()) == nil)
    #expect(sentence(views, [view("b", y: 0), view("a", y: 10)])?.contains("a moved") == true)
  }

  @Test func viewsThatShareANameAreNumbered() {
    let views = [view("title", y: 0), view("tag", y: 10), view("tag", y: 20)]
    #expect(sentence(views, views.dropLast()) == "post 12 at 820: tag 1 is missing from [0, 20, 10, 10].")
  }

  @Test(arguments: 1...20) func anAddedViewIsNamedFirstEvenWhenItMovesTheOthers(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    let (place, shift) = (random.int(in: 0...8), Float(seed % 2 * 7))
    let old = (0..<8).map { view("", y: Float(10 * $0), width: Float(20 + $0)) }
    var new = old
    for index in place..<8 { new[index].frame.y += shift }
    new.insert(view("", y: 3, width: 99), at: place)
    let added = try #require(ViewChanges(expected: old, actual: new))
    #expect(added.changed[0] == (nil, place) && added.changed.count == 1 + (shift > 0 ? 8 - place : 0))
    #expect(try #require(ViewChanges(expected: new, actual: old)).changed[0] == (place, nil))
  }
}
