/// The values of counted metrics. A metric that could not be counted has no value, never 0.
///
/// Its keys are coded into the object of the type that holds it, beside that type's own keys.
package struct Counts: Codable, Equatable, Sendable {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }

    init?(intValue: Int) { nil }
  }

  private var values: [String: Int] = [:]

  package init() {}

  package subscript(metric: CountedMetric) -> Int? {
    get { values[metric.key] }
    set { values[metric.key] = newValue }
  }

  package init(from decoder: any Decoder) throws {
    let container: KeyedDecodingContainer<Key> = try decoder.container(keyedBy: Key.self)
    for metric in CountedMetric.all {
      self[metric] = try container.decodeIfPresent(Int.self, forKey: Key(stringValue: metric.key))
    }
  }

  package func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<Key> = encoder.container(keyedBy: Key.self)
    for (key, value) in values { try container.encode(value, forKey: Key(stringValue: key)) }
  }
}

extension CaseResult {
  /// A metric's value in a phase, whichever scope it has. A value of the whole case is the same in every phase.
  package func count(of metric: CountedMetric, in phase: Phase) -> Int? {
    metric.scope == .phase ? self[phase]?.counts[metric] : counts[metric]
  }

  package var bytesHeld: Int? {
    get { counts[.bytesHeld] }
    set { counts[.bytesHeld] = newValue }
  }
}

extension PhaseResult {
  package var allocations: Int? {
    get { counts[.allocations] }
    set { counts[.allocations] = newValue }
  }

  package var allocatedBytes: Int? {
    get { counts[.allocatedBytes] }
    set { counts[.allocatedBytes] = newValue }
  }

  package var measureCalls: Int? {
    get { counts[.measureCalls] }
    set { counts[.measureCalls] = newValue }
  }

  package var instructions: Int? {
    get { counts[.instructions] }
    set { counts[.instructions] = newValue }
  }
}
