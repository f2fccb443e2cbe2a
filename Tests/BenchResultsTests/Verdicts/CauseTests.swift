import BenchResults
import BenchSupport
import Testing

@Suite struct CauseTests {
  func lines(_ counts: [Int: Int]) -> [SourceLine?: Int] {
    counts.reduce(into: [:]) { $0[SourceLine(file: "a.c", line: $1.key)] = $1.value }
  }

  @Test func onlyWhatGrewIsListedTheLargestFirst() throws {
    let base = [
      "same": lines([1: 9000]), "fell": lines([2: 500]), "grew": lines([3: 100]), "noise": lines([4: 50]),
    ]
    let head = [
      "same": lines([1: 9000]), "fell": lines([2: 5]), "grew": lines([3: 400]), "noise": lines([4: 51]),
      "new": lines([9: 1000]),
    ]
    let cause = try #require(Cause(.time, in: .total, base: base, head: head))
    #expect(cause.entries.map { "\($0.function) \($0.growth)" } == ["new 1000", "grew 300"])
    #expect(Cause(.time, in: .total, base: head, head: head) == nil)
  }

  @Test func changedCodeComesFirstHoweverLittleItGrew() {
    let changes = SourceChanges(diff: "+++ src/a.c\n@@ -7,0 +8,2 @@ f\n+x\n+y\n+++ other/b.c\n@@ -1 +1 @@\n")
    let head: Cause.Shares = [
      "far": [SourceLine(file: "/project/src/b.c", line: 1): 9000], "near": lines([30: 900]),
      "edited": lines([2: 5, 9: 1]),
    ]
    let entries = Cause(nil, in: .total, base: [:], head: head, changes: changes)?.entries
    #expect(entries?.map { "\($0.function) \($0.line?.line ?? 0)" } == ["edited 9", "near 30", "far 1"])
  }

  @Test(arguments: 1...30) func theAddedLineIsFoundAlthoughItMovesTheOthers(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let counts = (1...8).map { _ in 2 * Int(random.next() % 500) + 2 }
    let added = Int(random.next() % 8)
    let head = counts[..<added] + [1] + counts[added...]
    let shares = [counts, Array(head)].map { ["f": lines(Dictionary(uniqueKeysWithValues: zip(0..., $0)))] }
    #expect(Cause(.time, in: .total, base: shares[0], head: shares[1])?.entries.first?.line?.line == added)
  }
}
