import LayoutScene
import Platform

/// Cuts a finding down for as long as it stays one.
struct Shrinker<Subject: Equatable> {
  /// A try may wait for a browser or a timeout, so shrinking ends after this many nanoseconds without a gain.
  private static var patience: Int { 60_000_000_000 }

  private(set) var subject: Subject
  private let stillFails: (Subject) throws -> Bool
  private let clock: () -> Int

  init(_ subject: Subject, clock: @escaping () -> Int = now, stillFails: @escaping (Subject) throws -> Bool) {
    self.subject = subject
    self.clock = clock
    self.stillFails = stillFails
  }

  /// Tries each prepared scene's changes in turn and keeps those that preserve the finding, until none does.
  mutating func shrink(by stages: [(Subject) -> [(inout Subject) -> Void]]) throws {
    var before: Subject?
    var lastGain: Int = clock()
    while subject != before {
      before = subject
      for preparedScene in stages {
        for change in preparedScene(subject) where clock() - lastGain < Self.patience {
          var candidate: Subject = subject
          change(&candidate)
          if candidate != subject, try stillFails(candidate) { (subject, lastGain) = (candidate, clock()) }
        }
      }
    }
  }
}

extension FuzzCase {
  private typealias Change = (inout FuzzCase) -> Void

  /// Fewer slots, then fewer steps, then fewer nodes, then fewer keys.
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
