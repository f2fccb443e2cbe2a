import BenchPlatform

/// Makes a failing case smaller for as long as it still fails.
struct Shrinker<Subject: Equatable> {
  typealias Change = (inout Subject) -> Void

  private(set) var subject: Subject
  /// Whether shrinking stopped because its time was used up. Each try may wait for a browser or for a timeout.
  private(set) var isOutOfTime: Bool = false
  /// Called before each try with that candidate and those that would follow it, for a judge that works in batches.
  var prepare: ((AnySequence<Subject>) throws -> Void)?

  private let seconds: Double
  private let stillFails: (Subject) throws -> Bool
  private let clock: () -> Int

  /// `clock` gives nanoseconds.
  init(
    _ subject: Subject, seconds: Double, clock: @escaping () -> Int = now,
    stillFails: @escaping (Subject) throws -> Bool
  ) {
    self.subject = subject
    self.seconds = seconds
    self.clock = clock
    self.stillFails = stillFails
  }

  /// Tries the changes of each pass in turn and keeps those after which the case still fails. It repeats until no
  /// change is kept, or the time is used up.
  mutating func shrink(by passes: [(Subject) -> [Change]]) throws {
    let deadline: Int = clock() + Int(seconds * 1e9)
    var before: Subject?
    while subject != before {
      before = subject
      for pass in passes {
        var changes: ArraySlice<Change> = pass(subject)[...]
        while let change = changes.popFirst() {
          isOutOfTime = clock() >= deadline
          guard !isOutOfTime else { return }
          let candidate: Subject = Self.applying(change, to: subject)
          guard candidate != subject else { continue }
          try prepare?(
            AnySequence(
              ([change] + changes.prefix(1000)).lazy.map { [subject] in Self.applying($0, to: subject) }))
          if try stillFails(candidate) { subject = candidate }
        }
      }
    }
  }

  private static func applying(_ change: Change, to subject: Subject) -> Subject {
    var changed: Subject = subject
    change(&changed)
    return changed
  }
}
