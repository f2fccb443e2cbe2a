import LayoutEngine

/// Notes how many text measurements one thread makes in each segment.
struct MeasureCallCounter {
  private let measurer: TextMeasurer
  private var counted: Int
  /// One count for each segment, iteration after iteration.
  private(set) var bySegment: [Int] = []

  /// It has room for so many `segments`, and allocates nothing until they have passed.
  init(_ measurer: TextMeasurer, segments: Int) {
    self.measurer = measurer
    self.counted = measurer.callCount
    bySegment.reserveCapacity(segments)
  }

  mutating func endSegment() {
    bySegment.append(measurer.callCount - counted)
    counted = measurer.callCount
  }

  /// Adds up the threads' counts, and gives for each phase those of the iteration that made the fewest.
  static func fewestByPhase(_ threads: [[Int]], segments: Segments) -> [String: Int] {
    stride(from: 0, to: threads[0].count, by: segments.count).reduce(into: [:]) { fewest, first in
      let counts: [Int] = (first..<first + segments.count).map { index in threads.reduce(0) { $0 + $1[index] }
      }
      fewest.merge(segments.sumByPhase(counts), uniquingKeysWith: min)
    }
  }
}
