import LayoutScene
import Platform

/// Makes a failing case smaller for as long as it still fails.
struct Shrinker<Subject: Equatable> {
  /// Shrinking ends after this many nanoseconds without progress, because each try may wait for a browser or a
  /// timeout.
  private static var patience: Int { 60_000_000_000 }

  private(set) var subject: Subject
  private let stillFails: (Subject) throws -> Bool
  private let clock: () -> Int

  init(_ subject: Subject, clock: @escaping () -> Int = now, stillFails: @escaping (Subject) throws -> Bool) {
    self.subject = subject
    self.clock = clock
    self.stillFails = stillFails
  }

  /// Tries the changes of each pass in turn and keeps those after which the case still fails. It repeats until no
  /// change is kept.
  mutating func shrink(by passes: [(Subject) -> [(inout Subject) -> Void]]) throws {
    var before: Subject?
    var lastProgress: Int = clock()
    while subject != before {
      before = subject
      for pass in passes {
        for change in pass(subject) where clock() - lastProgress < Self.patience {
          var candidate: Subject = subject
          change(&candidate)
          if candidate != subject, try stillFails(candidate) {
            (subject, lastProgress) = (candidate, clock())
          }
        }
      }
    }
  }
}

extension FuzzCase {
  private typealias Change = (inout FuzzCase) -> Void

  /// Removes slots first, then steps, then nodes, and then keys.
  func shrunk(stillFails: @escaping (FuzzCase) throws -> Bool) throws -> FuzzCase {
    var shrinker: Shrinker<FuzzCase> = Shrinker(self, stillFails: stillFails)
    try shrinker.shrink(by: [
      \.slotCuts, \.stepCuts, { $0.inEveryCell(Simplification.cuts) },
      { $0.inEveryCell(Simplification.resets) },
      { _ in
        [
          { $0.direction = .ltr },
          { fuzzCase in fuzzCase.viewports = fuzzCase.viewports.map { Viewport(width: $0.width) } },
        ]
      },
    ])
    return shrinker.subject
  }

  /// Halving finds a slot that fails alone; dropping one at a time finds slots that fail together.
  private var slotCuts: [Change] {
    let halves: [Change] = [
      { $0.histories = Array($0.histories.prefix(max(1, $0.histories.count / 2))) },
      { $0.histories = Array($0.histories.dropFirst($0.histories.count / 2)) },
    ]
    let singles: [Change] = histories.map { history in
      { if $0.histories.count > 1 { $0.histories.removeAll { $0 == history } } }
    }
    return Array(repeatElement(halves, count: Int.bitWidth - histories.count.leadingZeroBitCount).joined())
      + singles
  }

  private var stepCuts: [Change] {
    let drops: [Change] = viewports.indices.reversed().map { step in
      { fuzzCase in
        guard fuzzCase.viewports.count > 1 else { return }
        fuzzCase.viewports.remove(at: step)
        for slot in fuzzCase.histories.indices { fuzzCase.histories[slot].remove(at: step) }
      }
    }
    let withoutEdits: Change = { fuzzCase in
      fuzzCase.histories = fuzzCase.histories.map { history in history.map { _ in history[0] } }
    }
    let withoutResizes: Change = { fuzzCase in
      fuzzCase.viewports = fuzzCase.viewports.map { _ in fuzzCase.viewports[0] }
    }
    return drops + [withoutEdits, withoutResizes]
  }

  private func inEveryCell(_ changes: ([Element]) -> [Simplification.Change]) -> [Change] {
    changes(histories.flatMap(\.self)).map { change in
      { fuzzCase in
        for slot in fuzzCase.histories.indices {
          for step in fuzzCase.viewports.indices { change(&fuzzCase.histories[slot][step]) }
        }
      }
    }
  }
}
