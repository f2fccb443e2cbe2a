import Testing

@testable import Hunting

@Suite struct ShrinkerTests {
  /// Takes 1 from 100 for as long as `stillFails` allows, with tries of 10 s each.
  private func shrink(stillFails: @escaping (Int) -> Bool) throws -> (subject: Int, tries: Int) {
    var tries = 0
    let clock = { tries * 10_000_000_000 }
    var shrinker = Shrinker(100, clock: clock) {
      tries += 1
      return stillFails($0)
    }
    try shrinker.shrink(by: [{ _ in Array(repeating: { $0 -= 1 }, count: 200) }])
    return (shrinker.subject, tries)
  }

  @Test func slowTriesGoOnWhileTheyGain() throws {
    #expect(try shrink { $0 >= 3 }.subject == 3)
  }

  @Test func aMinuteWithoutAGainEndsIt() throws {
    #expect(try shrink { $0 >= 99 } == (subject: 99, tries: 7))
  }
}
