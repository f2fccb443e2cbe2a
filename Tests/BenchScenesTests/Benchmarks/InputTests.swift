import BenchSupport
import Foundation
import Testing

@testable import BenchScenes

@Suite struct InputTests {
  private enum Kind {
    case text
    case photo(Int)
    case video(Int)
  }

  private struct Post {
    var id = UUID()
    var date = Date()
    var body = "Hello"
    var kind = Kind.text
    var size: CGSize? = CGSize(width: 4, height: 3)
    var tags: Set<String> = ["a", "b", "c"]
    var data = Data([1, 2])
    var link = URL(string: "https://example.com/a")
  }

  private final class Link {
    var value = 0
    var next: [Link] = []
  }

  @Test func aDigestSeesEveryFieldButDatesAndUUIDs() {
    let edits: [(inout Post) -> Void] = [
      { _ in }, { $0.body = "Hellp" }, { $0.kind = .photo(1) }, { $0.kind = .video(1) },
      { $0.kind = .video(2) },
      { $0.size = nil }, { $0.size?.height = 3.5 }, { $0.tags.remove("b") }, { $0.data = Data([2, 1]) },
      { $0.link = URL(string: "https://example.com/b") },
    ]
    let digests = edits.map { edit in
      var post = Post()
      edit(&post)
      return InputDigest.text(of: post)
    }
    #expect(Set(digests).count == edits.count)
    #expect(InputDigest.text(of: Post(date: .distantPast, tags: ["c", "b", "a"])) == digests[0])
  }

  @Test func cyclesAndSharedObjectsAreReadOnce() {
    let links = (0..<200).map { _ in Link() }
    for (index, link) in links.enumerated() {
      link.next = [links[(index + 1) % 200], links[(index + 1) % 200]]
    }
    defer { links[0].next = [] }
    let before = InputDigest.text(of: links[0])
    links[3].value = 1
    #expect(InputDigest.text(of: links[0]) != before)
  }

  @Test(arguments: 1...20) func addingRemovingAndMovingInputsAffectsNoOther(seed: Int) {
    var random = SeededRandom(seed: UInt64(seed))
    let old = (0..<12).map { "old \($0)" }
    var new = Array(random.shuffled(old).dropLast(seed % 3))
    new.insert("added", at: random.int(in: 0...new.count))
    let matching = InputMatching(of: new, in: old)
    #expect(matching.equals == new.map(old.firstIndex))
    if seed % 3 == 0 { #expect(matching.partners == matching.equals) }
  }

  @Test func anEditedInputKeepsItsPlaceButIsOtherWork() {
    let matching = InputMatching(of: ["a", "B", "c", "d"], in: ["a", "b", "c"])
    #expect(matching.partners == [0, 1, 2, nil] && matching.equals == [0, nil, 2, nil])
  }

  @Test func inputsOfAChangedTypeOrWithoutDigestsPairUpByPosition() {
    #expect(InputMatching(of: ["x", "y", "z"], in: ["a", "b"]).equals == [0, 1, nil])
    #expect(InputMatching(of: ["", "b", ""], in: ["p", "b", "q"]).equals == [0, 1, 2])
    #expect(InputMatching(of: ["a", "a"], in: ["a", "a"]).equals == [0, 1])
  }
}
