import BenchSupport
import Foundation

/// The counts and frame digests of a suite, and what they depend on: the contents of a baseline file.
package struct Baseline: VersionedFile, Equatable, Sendable {
  package static let formatName: String = "layoutbench-baseline"
  package static let currentVersion: Int = 1
  package static let noun: String = "baseline"
  package static let advice: String = "Write it anew with 'layoutbench baseline --output FILE'."

  private static let instructionCounter: String = "instruction counter"

  /// What the counts depend on, besides the scenes and the engines.
  package let conditions: [String: String]
  /// The options that chose the cases, by name.
  package let options: [String: [String]]
  /// Sorted.
  package private(set) var cases: [CaseRecord]
  /// The cases that crashed or hung, sorted, or `nil` if there are none.
  private(set) var faults: [FaultRecord]?

  /// Leaves out the cases that are unsupported, and those whose frames are wrong unless that was allowed.
  package init(_ run: RunResults, options: [String: [String]] = [:]) {
    let environment: Environment = run.environment
    let conditions: [String: String?] = [
      "toolchain": environment.toolchain,
      "architecture": environment.architecture,
      "build": environment.isDebugBuild ? "debug" : "release",
      "allocator": environment.allocator,
      "cache state": run.settings.isCold == true ? "cold" : nil,
      "counting method": String(run.settings.measuringMethod.rawValue),
      Self.instructionCounter: environment.instructionCounter,
      // A plugin's answers depend on its library and its font, which its summary names.
      "text measurer": run.settings.textSystem == Settings().textSystem
        ? run.settings.textSystem : "\(run.settings.textSystem): \(run.settings.textSummary)",
    ]
    self.conditions = conditions.compactMapValues(\.self)
    self.options = options
    self.cases = run.scenes.flatMap { scene in
      scene.cases.filter { !$0.phases.isEmpty }.map { CaseRecord($0, in: scene) }
    }.sorted { $0.name < $1.name }
    let faults: [FaultRecord] = run.scenes.flatMap { scene in
      scene.cases.compactMap { FaultRecord($0, scene: scene.title) }
    }
    self.faults = faults.isEmpty ? nil : faults.sorted { $0.name < $1.name }
  }

  package mutating func removeCases(where isRemoved: (CaseName) -> Bool) {
    cases.removeAll { isRemoved($0.name) }
    faults?.removeAll { isRemoved($0.name) }
  }

  /// What counted its instructions, if it has any.
  package var instructionCounter: String? { conditions[Self.instructionCounter] }

  /// A clause for each condition that differs in `head`. It is no difference if only one side has instructions.
  func mismatches(with head: Baseline) -> [String] {
    let comparesInstructions: Bool = instructionCounter != nil && head.instructionCounter != nil
    return Set(conditions.keys).union(head.conditions.keys).sorted()
      .filter {
        conditions[$0] != head.conditions[$0] && (comparesInstructions || $0 != Self.instructionCounter)
      }
      .map { "its \($0) is \(conditions[$0] ?? "none"), and the head's \(head.conditions[$0] ?? "none")" }
  }

  /// JSON with a line for each quantity of each case, so that a diff shows what moved.
  package func data() throws -> Data {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    func json(_ value: some Encodable) throws -> String {
      String(decoding: try encoder.encode(value), as: UTF8.self)
    }
    func lines(_ members: [String: some Encodable], indent: String) throws -> String {
      try members.sorted { $0.key < $1.key }.map { try "\n\(indent)\(json($0.key)): \(json($0.value))" }
        .joined(separator: ",")
    }
    let records: [String] = try cases.map { record in
      let ranges: String = try record.ranges.map { "\n      \"ranges\": \(try json($0))," } ?? ""
      let wrong: String = try record.wrongCells.map { "\n      \"wrongCells\": \(try json($0))," } ?? ""
      return try """
          {"scene": \(json(record.scene)), "engine": \(json(record.engine)), "threads": \(record.threads), \
      "sceneDigest": \(json(record.sceneDigest)),
            "frames": \(json(record.frames)),\(wrong)\(ranges)
            "counts": {\(lines(record.counts, indent: "        "))
          }}
      """
    }
    let knownFaults: String = try faults.map { "\n  \"faults\": \(try json($0))," } ?? ""
    let text: String = try """
    {
      "format": "\(Self.formatName)",
      "version": \(Self.currentVersion),
      "conditions": {\(lines(conditions, indent: "    "))
      },
      "options": \(json(options)),\(knownFaults)
      "cases": [
    \(records.joined(separator: ",\n"))
      ]
    }

    """
    return Data(text.utf8)
  }

  package func validate() throws {
    var seen: Set<CaseName> = []
    for (index, record) in cases.enumerated() {
      func require(_ holds: Bool, _ problem: String) throws {
        if !holds { throw FileFault(place: "cases[\(index)]", problem: problem) }
      }
      try require(seen.insert(record.name).inserted, "repeats an earlier case")
      try require((1...Limits.threads).contains(record.threads), "has \(record.threads) threads")
      try require(!record.frames.isEmpty && !record.counts.isEmpty, "has no frames or no counts")
      // A misspelt name would quietly leave its figure unchecked.
      for (name, byPhase) in record.counts.sorted(by: { $0.key < $1.key }) {
        try require(
          Quantity.counts.contains { $0.rawValue == name }, "has the unknown count '\(name.prefix(40))'")
        try require(
          byPhase.values.allSatisfy((0...1 << 53).contains), "has \(name) below 0 or above 2^53")
      }
      for range in (record.ranges ?? [:]).values.flatMap(\.values) {
        try require(range.lowerBound >= 0 && range.upperBound <= 1 << 53, "has a range below 0 or above 2^53")
      }
      for phase in (record.counts.values.flatMap(\.keys) + record.frames.keys).sorted() {
        try require(Phase(rawValue: phase) != nil, "has the unknown phase '\(phase.prefix(40))'")
      }
    }
  }
}
