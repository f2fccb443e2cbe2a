import BenchSupport
import SnapshotLibrary
import Testing

@Suite struct WrappingTests {
  /// The lines lie in the cloud itself or in a guide, and the cloud's own block comes last although they need it.
  @Test(arguments: 0..<24 as Range<UInt64>) func aSchemeWrapsAsALoopDoes(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    let sizes = (0..<random.next() % 12).map { _ in
      Size(width: Float(5 + random.next() % 110), height: Float(5 + random.next() % 20))
    }
    let (inset, direction): (Float, Direction) = (seed % 2 == 0 ? 0 : 4, seed % 3 == 0 ? .rtl : .ltr)
    var views = Hierarchy()
    let cloud = views.add("cloud")
    let inside = views.addGuide("inside", in: cloud)
    let tags = sizes.map { _ in views.add("tag", in: cloud) }
    let scheme = Scheme {
      Scheme(wrappingIn: inset == 0 ? cloud : inside, spacing: 2, lineSpacing: 3) {
        for (tag, size) in zip(tags, sizes) {
          Block(tag, width: .fixed(size.width), height: .fixed(size.height))
        }
      }
      if inset > 0 { Block(inside, constraints: [.inset(Insets(all: inset))]) }
      Block(
        cloud, width: 100, y: .init(share: 0, offset: 7), constraints: [.encloseChildren(.vertical, gap: 1)])
    }
    let snapshot = try LayoutPlan(scheme, in: views, direction: direction).snapshot(
      in: Size(width: 100, height: 500))

    var (x, y, bottom) = (inset, inset, inset)
    for (index, size) in sizes.enumerated() {
      if index > 0, x + size.width > 100 - inset { (x, y) = (inset, bottom + 3) }
      let frame = Frame(size: size).offsetBy(dx: direction == .ltr ? x : 100 - x - size.width, dy: y)
      #expect(snapshot[tags[index]] == frame)
      #expect(views.frameInRoot(of: tags[index], in: snapshot) == frame.offsetBy(dx: 0, dy: 7))
      (x, bottom) = (x + size.width + 2, max(bottom, frame.maxY))
    }
    #expect(snapshot[cloud]?.height == (sizes.isEmpty ? 0 : bottom + 1))
  }

  @Test func wrappedElementsMustBeSiblingsAndMustNotSizeTheirLines() {
    var views = Hierarchy()
    let cloud = views.add("cloud")
    let (tag, stranger) = (views.add("tag", in: cloud), views.add("stranger"))
    #expect(throws: SchemeError.notSiblings("tag", "stranger")) {
      try LayoutPlan(Scheme(wrappingIn: cloud) { [Block(tag), Block(stranger)] }, in: views)
    }
    let circular = Scheme {
      Block(cloud, constraints: [.encloseChildren(.horizontal)])
      Scheme(wrappingIn: cloud) { Block(tag, width: 5, height: 5) }
    }
    #expect(throws: SchemeError.cycle(["cloud", "tag"])) { try LayoutPlan(circular, in: views) }
  }
}
