/// How a case ended. Only `ok` is ranked.
package enum Status: String, Codable, CaseIterable, Sendable {
  case ok, unchecked, unsupported, differs, crashed, timeout
}

/// Nanoseconds for one pass over the scene: one list for each worker process, in the order they ran.
package typealias Samples = [[Double]]

/// One engine on one scene at one thread count.
package struct CaseResult: Codable, Equatable, Sendable {
  package var engine: String
  package var threads: Int
  package var status: Status
  /// Why the status is not `ok`, as a sentence.
  package var detail: String?
  package var mismatch: Mismatch?
  /// Covers the frames after every step.
  package var framesDigest: String?
  /// What the context holds after its first layout, or `nil` when it could not be counted.
  package var bytesHeld: Int?
  /// Empty when the case was not timed.
  package var phases: [PhaseResult] = []

  package init(engine: String, threads: Int, status: Status) {
    self.engine = engine
    self.threads = threads
    self.status = status
  }

  package subscript(phase: Phase) -> PhaseResult? { phases.first { $0.phase == phase } }

  /// A case can have counts and no times, when its run was stopped between the two.
  package var isTimed: Bool { phases.contains { !$0.processes.isEmpty } }

  /// Whether the engine crashed, hung or gave wrong frames. Frames that changed after their check leave no
  /// phases, and nothing excuses that.
  package func isFault(excusingMismatch: Bool = false) -> Bool {
    status == .crashed || status == .timeout || status == .differs && (!excusingMismatch || phases.isEmpty)
  }

  /// A frames file speaks for one width only, so an `ok` case can have phases that nothing checked.
  package func status(of phase: Phase) -> Status {
    status == .ok && self[phase]?.isChecked == false ? .unchecked : status
  }
}

/// The times and counts of one phase of a case. A count that could not be had is `nil`.
package struct PhaseResult: Codable, Equatable, Sendable {
  package var phase: Phase
  package var samples: Samples
  package var isChecked: Bool = true
  /// Whether the engine lacks this phase's edit, so that the harness had it rebuild the cells.
  package var rebuildsCells: Bool = false
  package var allocations: Int?
  package var allocatedBytes: Int?
  package var measureCalls: Int?
  /// How long those measurements take when they are replayed without the engine; at 1 thread only.
  package var measureNanoseconds: Double?
  /// For `scroll`.
  package var frameTimes: FrameTimes?
  /// As callgrind counts them; at 1 thread only, and only by a gate or a baseline.
  package var instructions: Int?
  /// Covers the frames after this phase's steps. Only a gate or a baseline takes it.
  package var framesDigest: String?

  package init(phase: Phase, samples: Samples) {
    self.phase = phase
    self.samples = samples
  }

  /// The samples of the processes that took any.
  package var processes: Samples { samples.filter { !$0.isEmpty } }
}

/// Where an engine's frames first departed from the referee's.
package struct Mismatch: Codable, Equatable, Sendable {
  /// The first phase after which frames differed. The counts are of that moment.
  package var phase: Phase
  package var differingNodes: Int
  package var comparedNodes: Int
  /// The first node that differs, as in `cells[3].children[1]`, with its kind and `id`.
  package var place: String
  /// That node's position in `drawing.boxes`.
  package var node: Int
  /// Its right and its wrong frame, as text, which can also say `nan`.
  package var expected: String
  package var actual: String
  /// Its cell with the right frames.
  package var drawing: CellDrawing = CellDrawing(boxes: [])
  /// The engine's frame for each box of `drawing`, with 0 for any number that is not finite.
  package var actualFrames: [[Double]] = []

  package init(
    phase: Phase, differingNodes: Int, comparedNodes: Int, place: String, node: Int, expected: String,
    actual: String
  ) {
    self.phase = phase
    self.differingNodes = differingNodes
    self.comparedNodes = comparedNodes
    self.place = place
    self.node = node
    self.expected = expected
    self.actual = actual
  }

  /// The share of nodes whose frames agree, from 0 to 1.
  package var agreement: Double { comparedNodes > 0 ? 1 - Double(differingNodes) / Double(comparedNodes) : 0 }
}
